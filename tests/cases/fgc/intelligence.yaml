# Blue's Lancers hold Bluegate, and its Hussars wait two hexes behind them.

- id: intel-bonus
  rule: fgc.intel.bonus
  about: Each +1 doubles the price.
  state: &armies
    factions:
      red: {rp: 200}
      green: {rp: 200}
      blue:
        rp: 200
        permanent_mp: 100
        units:
          b1: {name: Lancers, fp: 4, skill: elite, hex: "1013", world: bluegate}
          b2: {name: Hussars, fp: 7, skill: green, hex: "1015", world: bluehome}
  orders: {red: [{spy: garrison, at: 1013}, {spy: turn agent, against: blue}]}
  expect: {ledger: {red: {RP: {fgc.intel.garrison: -0.5, fgc.intel.turn-agent: -10}}}}
  then:
    - orders: {red: [{spy: garrison, at: 1013, bonus: "+1"}, {spy: turn agent, against: blue, bonus: 1}]}
      expect: {ledger: {red: {RP: {fgc.intel.garrison: -1, fgc.intel.turn-agent: -20}}}}
    - orders: {red: [{spy: garrison, at: 1013, bonus: "+2"}, {spy: turn agent, against: blue, bonus: 2}]}
      expect: {ledger: {red: {RP: {fgc.intel.garrison: -2, fgc.intel.turn-agent: -40}}}}
    - orders: {red: [{spy: garrison, at: 1013, bonus: "+3"}, {spy: turn agent, against: blue, bonus: 3}]}
      expect: {ledger: {red: {RP: {fgc.intel.garrison: -4, fgc.intel.turn-agent: -80}}}}

- id: intel-bonus-counts
  rule: fgc.intel.bonus
  about: A bonus lifts a 7 to a success, and stops at +3.
  state: *armies
  orders: {red: [{spy: garrison, at: 1013}]}
  dice: [{purpose: intelligence, roll: 7}]
  expect:
    outcomes: {red: [failed]}
    events:
      - {kind: spy_failed, to: red, compromised: false}
  then:
    - orders: {red: [{spy: garrison, at: 1013, bonus: 1}, {spy: garrison, at: 1014, bonus: 4}]}
      dice: [{purpose: intelligence, roll: 7}]
      expect:
        outcomes: {red: [done, refused]}
        check: {red: {errors: ["~from 0 to +3"]}}

- id: intel-natural-four
  rule: fgc.intel.false
  about: A natural 4 is false whatever was paid, and only the GM is told so.
  state: *armies
  orders: {red: [{spy: garrison, at: 1013, bonus: 3}]}
  dice: [{purpose: intelligence, roll: 4}]
  expect:
    ledger: {red: {RP: {fgc.intel.garrison: -4}}}
    outcomes: {red: [done]}
    events:
      - {kind: spy_garrison, to: red}
      - {kind: spy_audit, to: gm, operations: [{result: false report}]}
    no_events: [{kind: spy_garrison, present: {$has: [{name: Lancers}]}}, {kind: spy_audit, to: red}]

- id: intel-false-orders-and-place
  rule: fgc.intel.false
  about: A natural 3 gives another order, and another hex.
  state: *armies
  orders: {red: [{spy: orders, at: 1013}, {spy: formation, unit: Lancers, against: blue}]}
  dice: [{purpose: intelligence, roll: 3}]
  expect:
    outcomes: {red: [done, done]}
    no_events:
      - {kind: spy_orders, units: [{order: hold}]}
      - {kind: spy_formation, tracks: [{start: "~1013"}]}

- id: intel-stacking
  rule: fgc.intel.stacking
  about: A world and its hex are one target. Other operations, and allies, are apart.
  state: *armies
  orders:
    red: [{spy: garrison, at: 1013}, {spy: garrison, at: Bluegate, bonus: 1}, {spy: orders, at: 1013}, {ally: green}]
    green: [{spy: garrison, at: 1013}, {spy: orders, at: 1013}, {ally: red}]
  dice: [{purpose: intelligence, roll: 8}]
  expect:
    outcomes: {red: [refused, refused, done, done], green: [done, done, done]}
    check: {red: {errors: ["~one try at the garrison of hex 1013", "~Keep one"]}}
  then:
    - orders: {red: [{spy: formation, unit: Lancers, against: blue}, {spy: formation, unit: LANCERS, against: Blue Realm}]}
      expect:
        outcomes: {red: [refused, refused]}

- id: intel-compromised
  rule: fgc.intel.compromised
  about: A natural 2 tells the target who tried what, and the GM may add to it.
  state: *armies
  orders: {red: [{spy: garrison, at: 1013, bonus: 3}]}
  dice: [{purpose: intelligence, roll: 2}]
  expect:
    outcomes: {red: [failed]}
    questions: {compromised-red-garrison-1013: {default: nothing more, blocking: false}}
    events:
      - {kind: spy_failed, to: red, compromised: true}
      - {kind: spies_caught, to: blue, words: You caught spies of Red Realm at work on the garrison of hex 1013.}
    no_events: [{kind: spies_caught, to: green}, {kind: spies_caught, to: public}]
  then:
    - orders: {red: [{spy: garrison, at: 1013}]}
      dice: [{purpose: intelligence, roll: 2}]
      gm: {compromised-red-garrison-1013: One had a map of Bluehome.}
      expect:
        events:
          - {kind: spies_caught, to: blue, words: "~One had a map of Bluehome."}

- id: intel-garrison
  rule: fgc.intel.garrison
  about: 8 gives names, 9 quality, and 10 FP and a sighting.
  state: *armies
  orders: {red: [{spy: garrison, at: 1013}]}
  dice: [{purpose: intelligence, roll: 8}]
  expect:
    events:
      - {kind: spy_garrison, present: [{name: Lancers, where: Bluegate, quality: null, fp: null}], moving: null}
    views: {red: {own: {sightings: []}}}
  then:
    - orders: {red: [{spy: garrison, at: 1013}]}
      dice: [{purpose: intelligence, roll: 9}]
      expect:
        events:
          - {kind: spy_garrison, present: [{quality: elite, fp: null}]}
    - orders: {red: [{spy: garrison, at: 1013}]}
      dice: [{purpose: intelligence, roll: 10}]
      expect:
        events:
          - {kind: spy_garrison, present: [{quality: elite, fp: 4}], moving: null}
        views: {red: {own: {sightings: [{world: bluegate, faction: blue, units: [Lancers]}]}}}

- id: intel-garrison-arrivals
  rule: fgc.intel.garrison
  about: 11 to 13 tell of arrivals, or of departures on request.
  state: *armies
  orders:
    red: [{spy: garrison, at: 1013}]
    blue: [{move: Hussars, to: Bluegate}]
  dice: [{purpose: intelligence, roll: 11}]
  expect:
    events:
      - {kind: spy_garrison, present: [{name: Lancers}], moving: [{name: Hussars, quality: null}]}
  then:
    - orders:
        red: [{spy: garrison, at: 1013, departures: yes}]
        blue: [{move: Hussars, to: Bluehome}]
      dice: [{purpose: intelligence, roll: 12}]
      expect:
        events:
          - {kind: spy_garrison, moving: [{name: Hussars, quality: green, fp: null}], words: "~1 unit had orders to leave"}
    - orders:
        red: [{spy: garrison, at: 1013, bonus: 1}]
        blue: [{move: Hussars, to: Bluegate}]
      dice: [{purpose: intelligence, roll: 12}]
      expect:
        events:
          - {kind: spy_garrison, moving: [{name: Hussars, fp: 7}]}

- id: intel-hidden-world
  rule: [fgc.intel.garrison, fgc.intel.orders, fgc.intel.formation]
  about: Spies find neither a hidden world, nor the units on it or bound for it.
  state:
    hexes:
      "1015": {worlds: {vault: {name: Vault, owner: blue, hidden: true}}}
      "1016": {worlds: {haven: {name: Haven, owner: blue, status: control world, hidden: true}}}
    factions:
      red: {rp: 20}
      blue:
        permanent_mp: 20
        units:
          b2: {name: Hussars, fp: 7, hex: "1015", world: bluehome}
          b3: {name: Wardens, fp: 3, hex: "1016", world: haven}
          b4: {name: Keepers, fp: 3, hex: "1015", world: vault}
  orders:
    red:
      - {spy: garrison, at: 1016}
      - {spy: garrison, at: 1015}
      - {spy: formation, unit: Wardens, against: blue}
      - {spy: orders, unit: Hussars, against: blue}
    blue: [{move: Hussars, to: Haven}]
  dice: [{purpose: intelligence, roll: 12}]
  expect:
    outcomes: {red: [done, done, failed, failed]}
    events:
      - {kind: spy_garrison, where: hex 1016, present: [], moving: []}
      - {kind: spy_garrison, where: hex 1015 (Bluehome), present: [{name: Hussars}]}

- id: intel-orders
  rule: fgc.intel.orders
  about: 8 gives the order, 10 its target and 12 its route, this turn or last.
  state: *armies
  orders:
    red: [{spy: orders, unit: hussars, against: blue}]
    blue: [{move: Hussars, to: Bluegate}]
  dice: [{purpose: intelligence, roll: 9}]
  expect:
    events:
      - {kind: spy_orders, units: [{name: Hussars, order: move, target: null, route: null}]}
    ledger: {red: {RP: {fgc.intel.orders: -1}}}
  then:
    - orders:
        red: [{spy: orders, unit: hussars, against: blue}]
        blue: [{move: Hussars, to: Bluehome}]
      dice: [{purpose: intelligence, roll: 10}]
      expect:
        events:
          - {kind: spy_orders, units: [{target: Bluehome (1015), route: null}]}
    - orders: {red: [{spy: orders, at: 1013, last_turn: yes}]}
      dice: [{purpose: intelligence, roll: 12}]
      expect:
        events:
          - kind: spy_orders
            turn: 2
            units: [{name: Hussars, order: move, route: ["1014", "1015"]}, {name: Lancers, order: hold}]

- id: intel-orders-unpaid
  rule: fgc.intel.orders
  about: An order that was not paid for is not overheard.
  state: {factions: {blue: {units: {b2: {name: Hussars, fp: 900, hex: "1015", world: bluehome}}}}}
  orders:
    red: [{spy: orders, unit: hussars, against: blue}]
    blue: [{move: Hussars, to: Bluegate}]
  dice: [{purpose: intelligence, roll: 12}]
  expect:
    events:
      - {kind: spy_orders, units: [{order: hold}]}

- id: intel-formation
  rule: fgc.intel.formation
  about: 8 gives the start, 10 the end and 12 an ambush. Looking back, 8 gives the end and 12 two turns.
  state: *armies
  orders:
    red: [{spy: formation, unit: Hussars, against: blue}]
    blue: [{move: Hussars, to: Bluegate}]
  dice: [{purpose: intelligence, roll: 8}]
  expect:
    events:
      - {kind: spy_formation, tracks: [{start: hex 1015 (Bluehome), end: ""}]}
    ledger: {red: {RP: {fgc.intel.formation: -0.5}}}
  then:
    - orders:
        red: [{spy: formation, unit: Hussars, against: blue}]
        blue: [{move: Hussars, to: Bluehome}]
      dice: [{purpose: intelligence, roll: 11}]
      expect:
        events:
          - {kind: spy_formation, tracks: [{start: "~1013", end: "~1015"}], ambush: ""}
    - orders:
        red: [{spy: formation, unit: Hussars, against: blue}]
        blue: [{move: Hussars, to: Bluegate}]
      dice: [{purpose: intelligence, roll: 12}]
      expect:
        events:
          - {kind: spy_formation, ambush: "~1014"}
    - orders:
        red: [{spy: formation, unit: Hussars, against: blue}]
        blue: [{move: Hussars, to: Bluehome}]
      dice: [{purpose: intelligence, roll: 12}]
      gm: {ambush-red-formation-hussars: "1013"}
      expect:
        events:
          - {kind: spy_formation, ambush: "~1013"}
    - orders: {red: [{spy: formation, unit: Hussars, against: blue, last_turn: yes}]}
      dice: [{purpose: intelligence, roll: 9}]
      expect:
        events:
          - {kind: spy_formation, tracks: [{turn: 4, start: "", end: "~1015"}]}
    - orders: {red: [{spy: formation, unit: Hussars, against: blue, last_turn: yes}]}
      dice: [{purpose: intelligence, roll: 12}]
      expect:
        events:
          - kind: spy_formation
            tracks: [{turn: 5, start: "~1015", end: "~1015"}, {turn: 4, start: "~1013", end: "~1015"}]
    - orders: {red: [{spy: formation, unit: Hussars, against: blue, last_turn: yes, bonus: 3}]}
      dice: [{purpose: intelligence, roll: 12}]
      expect:
        events:
          - {kind: spy_formation, tracks: {$count: 5}}
        state: {logbook: {$count: 5}}
        views: {red: {logbook: absent}}

- id: intel-unknown-unit
  rule: fgc.intel.formation
  about: The check treats a real name, a wrong one and an id alike. Only the real one is found.
  state: *armies
  orders:
    red:
      - {spy: formation, unit: Lancers, against: blue}
      - {spy: formation, unit: Lancer, against: blue}
      - {spy: formation, unit: b1, against: blue}
  dice: [{purpose: intelligence, roll: 10}]
  expect:
    check: {red: {errors: [], warnings: [], budget: {RP: {spent: 1.5}}}}
    outcomes: {red: [done, failed, failed]}

- id: intel-misworded
  rule: [fgc.intel.garrison, fgc.intel.formation, fgc.intel.turn-agent]
  about: Each refusal says what to add or remove.
  state: *armies
  orders:
    red:
      - {spy: garrison}
      - {spy: formation, unit: Lancers}
      - {spy: turn agent, against: red}
      - {spy: counterintelligence, at: 1010}
  expect:
    check: {red: {errors: ["~needs “at”", "~needs “against”", "~on yourself", "~does not use “at”"]}}

- id: intel-counter
  rule: fgc.intel.counter
  about: Only a bought bonus hinders spies, and only those aimed at its buyer.
  state: *armies
  orders:
    red: [{spy: garrison, at: 1013}]
    blue: [{spy: counterintelligence}]
  dice: [{purpose: intelligence, roll: 8}]
  expect:
    outcomes: {red: [done], blue: [done]}
    ledger: {blue: {RP: {fgc.intel.counter: -5}}}
  then:
    - orders:
        red: [{spy: garrison, at: 1013}, {spy: garrison, at: Greenhome}]
        blue: [{spy: counterintelligence, bonus: 2, repeat: yes}]
      dice: [{purpose: intelligence, roll: 9}]
      expect:
        outcomes: {red: [failed, done]}
    - orders: {red: [{spy: garrison, at: 1013}]}
      dice: [{purpose: intelligence, roll: 9}]
      expect:
        outcomes: {red: [failed], blue: [done]}

- id: intel-passive
  rule: [fgc.intel.passive, fgc.intel.counter]
  about: A failure leaks its kind on 10, or its kind and owner on 8 with counterintelligence.
  state: *armies
  orders: {red: [{spy: garrison, at: 1013}]}
  dice:
    - {purpose: intelligence, roll: 6}
    - {purpose: clue, roll: 9}
  expect:
    no_events: [{kind: spy_clues}]
  then:
    - orders: {red: [{spy: garrison, at: 1013}]}
      dice:
        - {purpose: intelligence, roll: 6}
        - {purpose: clue, roll: 10}
      expect:
        events:
          - {kind: spy_clues, to: blue, factions: [], clues: [{task: garrison, spy: ""}], words: "~someone tried to count"}
    - orders:
        red: [{spy: garrison, at: 1013}]
        blue: [{spy: counterintelligence}]
      dice:
        - {purpose: intelligence, roll: 4}
        - {purpose: clue, roll: 8}
      expect:
        events:
          - {kind: spy_clues, to: blue, clues: [{task: garrison, spy: red}]}

- id: intel-turn-agent
  rule: fgc.intel.turn-agent
  about: 10 and 11 make a rival's operations false, and 12 exposes them, as many as 1d6 allows.
  state: *armies
  orders:
    red: [{spy: garrison, at: 1013}]
    blue: [{spy: turn agent, against: red}]
  dice: [{purpose: intelligence, roll: 9}]
  expect:
    outcomes: {red: [done], blue: [failed]}
  then:
    - orders:
        red: [{spy: garrison, at: 1013}]
        blue: [{spy: turn agent, against: red}]
      dice: [{purpose: intelligence, roll: 10}]
      expect:
        events:
          - {kind: spy_audit, operations: {$has: [{spy: red, turned_to: 4, result: false report}]}}
    - orders:
        red: [{spy: garrison, at: 1013}]
        blue: [{spy: turn agent, against: red}]
      dice: [{purpose: intelligence, roll: 11}]
      expect:
        events:
          - {kind: spy_audit, operations: {$has: [{spy: red, turned_to: 3, result: false report}]}}
    - orders:
        red: [{spy: garrison, at: 1013}, {spy: garrison, at: 1014}]
        blue: [{spy: turn agent, against: red}]
      dice:
        - {purpose: intelligence, roll: 12}
        - {purpose: operations turned, roll: 1}
      expect:
        events:
          - {kind: spies_caught, to: blue}
          - {kind: spy_garrison, to: red}

- id: intel-turn-agent-limits
  rule: [fgc.intel.turn-agent, fgc.intel.false]
  about: It spares other Turn Agents and operations against others. On a natural 4 it only seems to work.
  state: *armies
  orders:
    red: [{spy: turn agent, against: blue}, {spy: garrison, at: Greenhome}]
    blue: [{spy: turn agent, against: red}]
  dice: [{purpose: intelligence, roll: 12}]
  expect:
    outcomes: {red: [done, done], blue: [done]}
  then:
    - orders:
        red: [{spy: garrison, at: 1013}]
        blue: [{spy: turn agent, against: red}]
      dice:
        - {purpose: intelligence, roll: 8}
        - {purpose: intelligence, role: blue, roll: 4}
      expect:
        events:
          - {kind: spy_agent, to: blue}
          - {kind: spy_garrison, present: [{name: Lancers}]}

- id: intel-investigation
  rule: fgc.intel.investigation
  about: The GM sets the target and writes the answer. Missing by 1 is a partial success.
  state: *armies
  orders: {red: [{spy: investigation, about: Who did it}]}
  dice: [{purpose: intelligence, roll: 8}]
  expect:
    ledger: {red: {RP: {fgc.intel.investigation: -2.5}}}
    questions: {difficulty-red-investigation-who-did-it: {default: "8"}}
    events:
      - {kind: spy_findings, partial: false, answer: "~nothing that you did not know"}
  then:
    - orders: {red: [{spy: investigation, about: Who did it}]}
      dice: [{purpose: intelligence, roll: 9}]
      gm: {difficulty-red-investigation-who-did-it: "10", findings-red-investigation-who-did-it: A Blue.}
      expect:
        events:
          - {kind: spy_findings, to: red, partial: true, answer: A Blue.}
    - orders: {red: [{spy: investigation, about: Who did it}]}
      dice: [{purpose: intelligence, roll: 6}]
      expect:
        outcomes: {red: [failed]}
        questions: {findings-red-investigation-who-did-it: absent}
    - orders: {red: [{spy: investigation, about: Who did it}]}
      dice: [{purpose: intelligence, roll: 3}]
      expect:
        outcomes: {red: [done]}
        questions: {findings-red-investigation-who-did-it: {text: "~FALSE"}}

- id: intel-turn-agent-saves-no-one
  rule: [fgc.intel.turn-agent, fgc.intel.compromised]
  about: A spy who rolls a natural 2 is caught, though a turned agent would only have misled it.
  state: *armies
  orders:
    red: [{spy: turn agent, against: blue}]
    blue: [{spy: garrison, at: 1012}]
  dice:
    - {purpose: intelligence, role: red, roll: 10}
    - {purpose: intelligence, role: blue, roll: 2}
  expect:
    events: [{kind: spies_caught, to: red}]

- id: intel-departure-for-a-hidden-world
  rule: fgc.intel.garrison
  about: A unit bound for a hidden world is not seen to leave.
  state:
    factions:
      red: {rp: 20}
      blue: {permanent_mp: 100, units: {b1: {name: Lancers, fp: 4, hex: "1013", world: bluegate}}}
    hexes: {"1014": {worlds: {lair: {name: Lair, owner: blue, hidden: true}}}}
  orders:
    red: [{spy: garrison, at: 1013, departures: yes}]
    blue: [{move: Lancers, to: Lair}]
  dice: [{purpose: intelligence, roll: 12}]
  expect:
    outcomes: {blue: [done]}
    events: [{kind: spy_garrison, present: [{name: Lancers}], moving: []}]
