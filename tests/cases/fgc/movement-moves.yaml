- id: move-transported
  rule: fgc.move.cost
  about: 7.5 FP moved four hexes cost 30 MP, the cyclical pool first.
  state:
    factions: {red: {permanent_mp: 40, units: {r1: {name: Guards, fp: 7.5, hex: "1008"}}}}
  orders: {red: [{move: Guards, to: Redgate}]}
  expect:
    outcomes: {red: [done]}
    check: {red: {warnings: [], budget: {MP: {asked: 30}}}}
    ledger: {red: {cyclical MP: {fgc.move.cost: -0.75}, permanent MP: {fgc.move.cost: -29.25}}}
    state: {factions: {red: {units: {r1: {hex: "1012", world: redgate}}}}}
    events:
      - {kind: travelled, to: red, words: "Guards went 4 hexes, by way of 1009, 1010 and 1011, ending the turn on Redgate (1012)."}
    no_events: [{to: public, kind: travelled}, {to: blue, kind: intruders}]

- id: move-cost-ignores-skill-and-ships
  rule: fgc.move.cost
  about: An elite unit pays on its base FP, and its escort jumps free.
  state:
    factions:
      red:
        units:
          r1: {name: Guards, fp: 2, skill: elite, formation: First Corps, hex: "1010"}
          r2: {name: Escort, fp: 9, mobility: mobile, arm: naval, formation: First Corps, hex: "1010"}
          r3: {name: Depot, fp: 1, formation: First Corps, hex: "1010", world: redhome}
  orders: {red: [{move: first corps, except: Depot, to: "1012"}]}
  expect:
    check: {red: {budget: {MP: {asked: 4}}}}
    state: {factions: {red: {units: {r1: {world: redgate}, r2: {world: redgate}, r3: {world: redhome}}}}}

- id: range-by-movement-class
  rule: fgc.move.range
  about: Each class goes its own distance towards a far hex.
  state:
    factions:
      red:
        units:
          r1: {name: A, fp: 1, hex: "3001"}
          r2: {name: B, fp: 1, mobility: mobile, hex: "3001"}
          r3: {name: C, fp: 1, mobility: warship, arm: naval, hex: "3001"}
          r4: {name: D, fp: 1, mobility: lfb mobile, hex: "3001"}
          r5: {name: E, fp: 1, mobility: lfb warship, arm: naval, hex: "3001"}
          r6: {name: F, fp: 1, mobility: static, hex: "3001"}
  orders:
    red: [{move: A, to: "3020"}, {move: B, to: "3020"}, {move: C, to: "3020"},
          {move: D, to: "3020"}, {move: E, to: "3020"}, {move: F, to: "3020"}]
  expect:
    outcomes: {red: [under way, under way, under way, under way, under way, refused]}
    check: {red: {errors: ["~F is static and cannot move"]}}
    state:
      factions:
        red:
          units: {r1: {hex: "3006"}, r2: {hex: "3006"}, r3: {hex: "3006"}, r4: {hex: "3007"},
                  r5: {hex: "3008"}, r6: {hex: "3001"}}

- id: fast-movement
  rule: fgc.move.fast
  about: Ten hexes cost a battery flotilla four hexes of MP and a WarShip three. A slower companion holds one back.
  state:
    factions:
      red:
        units:
          r1: {name: A, fp: 2, mobility: lfb mobile, arm: naval, hex: "3001"}
          r2: {name: B, fp: 5, mobility: lfb warship, arm: naval, hex: "3001"}
          r3: {name: C, fp: 1, mobility: lfb mobile, arm: naval, hex: "3001"}
          r4: {name: D, fp: 1, mobility: mobile, arm: naval, hex: "3001"}
  orders: {red: [{move: [A, B], to: "3012", fast: yes}, {move: [C, D], to: "3012", fast: yes}]}
  expect:
    ledger: {red: {cyclical MP: {fgc.move.cost: -23}}}
    state: {factions: {red: {units: {r1: {hex: "3011"}, r2: {hex: "3011"}, r3: {hex: "3006"}}}}}

- id: long-move-outlasts-a-lean-turn
  rule: [fgc.move.range, fgc.move.cost]
  about: A long move goes on by itself, waits when it cannot be paid for, and survives a renaming.
  state:
    factions: {red: {rp: 50, permanent_mp: 5, units: {r1: {name: Guards, fp: 1, hex: "1001"}}}}
  orders: {red: [{move: Guards, to: Redgate}, {rename: Guards, to: Old Guard}]}
  expect:
    check: {red: {warnings: ["~takes 3 turns"]}}
    outcomes: {red: [under way, done]}
    state: {factions: {red: {units: {r1: {hex: "1006", world: null}}, carried: {$count: 1}}}}
  then:
    - expect:
        outcomes: {red: [skipped]}
        state: {factions: {red: {units: {r1: {hex: "1006"}}, carried: {$count: 1}}}}
    - standing: {red: {buy_mp: 5}}
      expect:
        outcomes: {red: [done, under way]}
        state: {factions: {red: {units: {r1: {hex: "1011", world: redfield}}}}}
    - expect:
        outcomes: {red: [done]}
        state: {factions: {red: {units: {r1: {world: redgate}}, carried: {$count: 0}}}}

- id: long-move-keeps-each-parts-stops
  rule: fgc.move.range
  about: One part has passed the stop on the way and the other has not, so they go on separately.
  state:
    factions:
      red:
        units:
          r1: {name: Near, fp: 1, mobility: mobile, hex: "3010"}
          r2: {name: Far, fp: 1, mobility: mobile, hex: "3004"}
  orders: {red: [{move: [Near, Far], via: "3012", to: "3712"}]}
  expect:
    state:
      factions:
        red:
          carried: {$count: 2, $has: [{order: {move: r1, via: absent}}, {order: {move: r2, via: "3012"}}]}
  then:
    - expect: {outcomes: {red: {$has: [done, under way]}}}
    - expect:
        state: {factions: {red: {units: {r1: {hex: "3712"}, r2: {hex: "3712"}}, carried: {$count: 0}}}}

- id: long-move-replaced-or-cancelled
  rule: fgc.admin.orders
  about: A new order takes one unit out of a long move, and cancelling stops the other.
  state:
    factions:
      red:
        units:
          r1: {name: A, fp: 1, mobility: mobile, hex: "3001"}
          r2: {name: B, fp: 1, mobility: mobile, hex: "3001"}
  orders: {red: [{move: [A, B], to: "3020"}]}
  then:
    - orders: {red: [{move: A, to: "3005"}]}
      expect:
        check: {red: {errors: [], warnings: ["~goes on without 1 of its units"]}}
        state: {factions: {red: {units: {r1: {hex: "3005"}, r2: {hex: "3011"}}}}}
    - orders: {red: [{cancel: all}]}
      expect:
        state: {factions: {red: {units: {r2: {hex: "3011"}}, carried: {$count: 0}}}}

- id: carried-order-for-a-lost-unit
  rule: fgc.admin.orders
  about: An old order for a unit that no longer exists is a warning, and the turn goes on.
  state:
    factions:
      red:
        carried: {c-1: {summary: Move Ghosts to Redgate, order: {move: r9, to: redgate}}}
  expect:
    check: {red: {errors: [], warnings: ["~“Move Ghosts to Redgate” ends"]}}
    outcomes: {red: [skipped]}
    state: {factions: {red: {carried: {$count: 0}}}}

- id: unit-used-twice
  rule: fgc.admin.orders
  about: A unit named in a move and in a raid does neither, and the error gives both lines.
  state:
    factions: {red: {permanent_mp: 20, units: {r1: {name: Guards, fp: 5, hex: "1012", world: redgate}}}}
  orders: {red: [{move: all at Redgate, to: Redfield}, {cancel: all}, {raid: Bluegate, with: Guards}]}
  expect:
    check: {red: {errors: ["~Guards, on lines 1 and 3", "~Guards, on lines 1 and 3"]}}
    outcomes: {red: [refused, done, refused]}
    state: {factions: {red: {units: {r1: {hex: "1012"}}}}}

- id: move-faults-all-at-once
  rule: fgc.admin.orders
  about: Each fault in an order is reported, with the nearest name.
  state:
    factions: {red: {units: {r1: {name: Guards, fp: 5, hex: "1012"}}}}
  orders:
    red:
      - {move: Gaurds, to: Redfeild, via: "12"}
      - {move: Guards, except: Guards, to: Redfield}
      - {move: Guards, to: Redgate, pirate: yes}
      - {move: Guards, via: ["9999", "0101"], to: "9901"}
  expect:
    check:
      red:
        errors: ["~Did you mean “Guards”?", "~“Redfield”", "~12 is not a hex", "~leaves no units",
                 "~in that hex already", "~one order covers at most 150"]

- id: where-units-land
  rule: [fgc.move.range, fgc.move.allied]
  about: On the named world if welcome there, else on their own best world in the hex, else nowhere.
  state:
    hexes:
      "1011":
        worlds:
          redmoon: {name: Redmoon, owner: red}
          enclave: {name: Enclave, status: control world, owner: blue}
    factions:
      green: {passage: {red: move}}
      red:
        permanent_mp: 20
        units:
          r1: {name: A, fp: 1, hex: "1012"}
          r2: {name: B, fp: 1, hex: "1012"}
          r3: {name: C, fp: 1, hex: "1012"}
          r4: {name: D, fp: 1, hex: "1012"}
          r5: {name: E, fp: 1, hex: "1011", world: redmoon}
  orders:
    red: [{move: A, to: Redmoon}, {move: B, to: Enclave}, {move: C, to: Greenhome},
          {move: D, to: Freehold}, {move: E, to: Redfield}]
  expect:
    check: {red: {warnings: ["~will defend nothing", "~Enclave is not yours", "~use “invade”"]}}
    ledger: {red: {permanent MP: {fgc.move.cost: -3.5}}}
    state:
      factions:
        red:
          units: {r1: {world: redmoon}, r2: {world: redfield}, r3: {world: greenhome},
                  r4: {hex: "1113", world: null}, r5: {world: redfield}}
    no_events: [{kind: intruders}]

- id: pirate-move-succeeds
  rule: fgc.move.pirate
  about: On an 8 the force enters a hostile hex unseen, and its guards cannot engage.
  state: &pirates
    factions:
      red: {permanent_mp: 20, units: {r1: {name: Guards, fp: 5, hex: "1012"}}}
      blue:
        standing: {engage_transit: always}
        units: {b1: {name: Picket, fp: 20, arm: aerospace, hex: "1013"}}
  orders: &sneak {red: [{move: Guards, to: "1013", pirate: yes}]}
  dice: [{purpose: pirate transit, roll: 8}]
  expect:
    outcomes: {red: [done]}
    state: {factions: {red: {units: {r1: {hex: "1013", fp: 5}}}, blue: {sightings: []}}}
    no_events: [{kind: intruders}, {kind: pirate_transit, to: public}]

- id: pirate-move-fails
  rule: fgc.move.pirate
  about: On a 7 it arrives whole, but in the open.
  state: *pirates
  orders: *sneak
  standing: &hold_fire {blue: {engage_transit: never}}
  dice: [{purpose: pirate transit, roll: 7}]
  expect:
    events: [{kind: intruders, to: blue, crossings: [{hex: "1013", fp: 5, stopped: true}]}]

- id: pirate-misjump-half
  rule: fgc.move.pirate
  about: On a 3 half of each unit is lost, with no salvage, and the rest is seen.
  state: *pirates
  orders: *sneak
  standing: *hold_fire
  dice: [{purpose: pirate transit, roll: 3}]
  expect:
    ledger: {red: {FP: {fgc.move.pirate: -2.5}}}
    events:
      - {kind: pirate_transit, to: red, words: "~each unit lost 50%"}
      - {kind: intruders, to: blue, crossings: [{fp: 2.5}]}

- id: pirate-misjump-all
  rule: fgc.move.pirate
  about: On a 2 a raid vanishes, and its target never knows.
  state: *pirates
  orders: {red: [{raid: Bluegate, with: Guards, pirate: yes, repeat: yes}]}
  dice: [{purpose: pirate transit, roll: 2}]
  expect:
    outcomes: {red: [failed]}
    state: {factions: {red: {units: {$count: 0}}, blue: {sightings: []}}}
    no_events: [{to: blue, kind: intruders}, {to: public, place: "1013"}]
  then:
    - expect:
        events: [{kind: lapsed, to: red, words: "~units are gone"}]
