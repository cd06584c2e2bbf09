- id: circuit-cost
  rule: fgc.move.command-circuit
  about: Circuits of 2, 7 and 18 hexes cost 1, 4 and 9 of both RP and MP.
  state:
    factions:
      red: &rich {rp: 40, permanent_mp: 40}
      blue: *rich
      green: *rich
  orders:
    red: [{circuit: [Redhome, Redfield]}]
    blue: [{circuit: ["2001", "2007"]}]
    green: [{circuit: ["3001", "3018"]}]
  expect: &paid
    ledger:
      red: {RP: {fgc.move.command-circuit: -1}, permanent MP: {fgc.move.command-circuit: -1}}
      blue: {RP: {fgc.move.command-circuit: -4}, permanent MP: {fgc.move.command-circuit: -4}}
      green: {RP: {fgc.move.command-circuit: -9}, permanent MP: {fgc.move.command-circuit: -9}}
  then:
    - expect: *paid
    - orders: {red: [{cancel: all}]}
      expect:
        state: {factions: {red: {circuits: [], carried: {$count: 0}}, blue: {circuits: {$count: 1}}}}

- id: circuit-carries-ten
  rule: fgc.move.command-circuit
  about: It works on the turn it is paid for, beyond normal range and free. What does not fit stays.
  state:
    factions:
      red:
        rp: 20
        permanent_mp: 20
        units: &riders
          r1: {name: A, fp: 7, hex: "1001"}
          r2: {name: B, fp: 3, hex: "1012"}
          r3: {name: C, fp: 4, hex: "1001"}
          r4: {name: Ship, fp: 1, mobility: mobile, hex: "1001"}
  orders: &ride
    red:
      - {circuit: [Redgate, "1001"]}
      - {move: A, to: Redgate, circuit: yes, priority: 1}
      - {move: B, to: "1003", circuit: yes}
      - {move: C, to: Redgate, circuit: yes}
  expect:
    outcomes: {red: [done, done, done, skipped]}
    events: [{kind: stayed, because: circuit full}, {kind: circuit_ran, load: 10, capacity: 10}]
    ledger: {red: {permanent MP: {fgc.move.cost: absent}}}
    state: {factions: {red: {units: {r1: {world: redgate}, r2: {hex: "1003"}, r3: {hex: "1001"}}}}}
  then:
    - orders: {red: [{move: C, to: Redhome, circuit: yes}, {move: A, to: "1112", circuit: yes}]}
      expect:
        check: {red: {warnings: ["~No circuit of yours will link"]}}
        outcomes: {red: [done, skipped, done]}

- id: clan-circuit-carries-fifteen
  rule: fgc.move.command-circuit
  about: A Clan fits all fourteen FP.
  state:
    factions: {red: {tech: clan, rp: 20, permanent_mp: 20, units: *riders}}
  orders: *ride
  expect:
    outcomes: {red: [done, done, done, done]}

- id: circuit-unpaid
  rule: fgc.move.command-circuit
  about: A circuit that cannot be paid for carries no one, and is tried again next turn.
  state:
    factions: {red: {units: *riders}}
  orders: *ride
  expect:
    outcomes: {red: [skipped, skipped, skipped, skipped]}
    state: {factions: {red: {circuits: [], carried: {$count: 1}}}}

- id: circuit-refusals
  rule: [fgc.move.command-circuit, fgc.move.circuit-layout]
  about: Only transported units ride, by no other special move, on a friendly line of 2 to 18 hexes.
  state:
    factions: {red: {units: *riders}}
  orders:
    red:
      - {move: Ship, to: Redgate, circuit: yes}
      - {move: A, to: Redgate, circuit: yes, pirate: yes}
      - {move: [A, C], to: Redgate, circuit: yes}
      - {circuit: ["3001", "3019"]}
      - {circuit: Redhome}
      - {circuit: [Redhome, Bluegate]}
      - {circuit: [Redhome, Redgate, Redfield]}
      - {circuit: ["4001", "4003"]}
      - {circuit: ["4003", "4005"]}
  expect:
    check:
      red:
        errors: ["~only transported units", "~cannot also use “pirate”", "~these units are 11",
                 "~This needs 19", "~both ends", "~hostile hex 1013", "~twice",
                 "~hex 4003 for a circuit, on lines 8 and 9", "~lines 8 and 9"]

- id: circuits-that-touch
  rule: fgc.move.circuit-layout
  about: New circuits that touch both fail unpaid. Later, the running one wins.
  state:
    factions: {red: *rich, blue: *rich}
  orders: {red: [{circuit: [Redhome, Redgate]}], blue: [{circuit: [Bluegate, Bluehome]}]}
  expect:
    outcomes: {red: [failed], blue: [failed]}
    ledger: {red: {RP: {fgc.move.command-circuit: absent}}}
    state: {factions: {red: {carried: {$count: 0}}}}
  then:
    - orders: {blue: [{circuit: [Bluegate, Bluehome]}]}
    - orders: {red: [{circuit: [Redhome, Redgate]}]}
      expect:
        outcomes: {red: [failed], blue: [done]}
        events: [{kind: circuit_failed, to: red, because: touches an older circuit, hexes: ["1012"]}]

- id: shared-circuit
  rule: fgc.move.circuit-layout
  about: Co-owners split the cost and the capacity, which is 10 for mixed technology. It needs both.
  state:
    factions:
      red: {rp: 9, permanent_mp: 9, tech: clan, friends: [blue], units: {r1: {name: A, fp: 5, hex: "1010"}}}
      blue: {rp: 9, permanent_mp: 9, friends: [red]}
  orders:
    red: [{circuit: [Redhome, Bluehome], shared_with: blue}, {move: A, to: Bluehome, circuit: yes}]
    blue: [{circuit: [Bluehome, Redhome], shared_with: Red Realm}]
  expect:
    outcomes: {red: [done, done], blue: [done]}
    ledger: {blue: {RP: {fgc.move.command-circuit: -1.5}}}
    events: [{kind: circuit_ran, to: red, capacity: 5, load: 5}, {kind: guests, to: blue}]
    state: {factions: {red: {units: {r1: {world: bluehome}}}}}
  then:
    - orders: {blue: [{cancel: all}]}
      expect:
        events: [{kind: circuit_failed, to: red, because: not agreed}]

- id: shared-circuit-unpaid-by-one
  rule: fgc.move.circuit-layout
  about: One owner's empty purse stops it for both.
  state:
    factions: {red: *rich}
  orders:
    red: [{circuit: ["3001", "3004"], shared_with: blue}]
    blue: [{circuit: ["3001", "3004"], shared_with: red}]
  expect:
    outcomes: {red: [failed], blue: [skipped]}
    events: [{kind: circuit_failed, to: red, because: partner unpaid}]

- id: circuit-loses-passage
  rule: fgc.move.circuit-layout
  about: A host that withdraws passage breaks the circuit at once.
  state:
    factions: {red: *rich, blue: {passage: {red: move}}}
  orders: {red: [{circuit: [Redhome, Bluegate]}], blue: [{passage: red, allow: none}]}
  expect:
    events: [{kind: circuit_failed, to: red, because: passage lost, hexes: ["1013"]}]

- id: check-foresees-a-full-circuit
  rule: fgc.move.command-circuit
  about: A circuit ordered in the same file counts, and so do the other orders that ride it.
  state:
    factions:
      red:
        rp: 20
        permanent_mp: 20
        units:
          r1: {name: Guards, fp: 6, hex: "1010", world: redhome}
          r2: {name: Lancers, fp: 7, hex: "1010", world: redhome}
  orders:
    red:
      - {circuit: [Redhome, Redgate]}
      - {move: Guards, to: Redgate, circuit: true}
      - {move: Lancers, to: Redgate, circuit: true}
  expect:
    check: {red: {warnings: ["~room for only 4 FP"]}}
    outcomes: {red: [done, done, skipped]}

- id: check-foresees-own-circuits-touching
  rule: fgc.move.circuit-layout
  about: Two new circuits of one faction that touch will both fail, and the check says so.
  state:
    factions: {red: *rich}
  orders:
    red: [{circuit: ["3001", "3002"]}, {circuit: ["3003", "3004"]}]
  expect:
    check: {red: {warnings: ["~and so will that one", "~and so will that one"]}}
    outcomes: {red: [failed, failed]}
