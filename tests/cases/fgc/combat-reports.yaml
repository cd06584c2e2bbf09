- id: report-shows-what-events-did
  rule: fgc.combat.report
  about: The table leads from FP, share and events to the damage.
  state:
    factions:
      red: {permanent_mp: 200, units: {r1: {name: Red 1, fp: 8.5, hex: "1012", world: redgate}}}
      blue: {units: {b1: {name: Blue 1, fp: 8.5, hex: "1013", world: bluegate}}}
  orders:
    red: [{attack: Bluegate, in: ground, with: Red 1}]
  dice:
    - {purpose: ground combat, place: bluegate/battle, round: 1, role: red, roll: 8}
    - {purpose: ground combat, role: blue, roll: 7}
    - {purpose: ground critical check, roll: 9}
    - {purpose: ground critical event, roll: 2}
  expect:
    events:
      - {kind: battle, to: public, words: "~40% −10% 3 4.25"}

- id: report-shows-what-was-held-back
  rule: [fgc.combat.report, fgc.combat.commit]
  about: The table gives the committed FP out of the whole.
  state:
    factions:
      red: {permanent_mp: 200, units: {r1: {name: Red 1, fp: 20, hex: "1012", world: redgate}}}
      blue: {units: {b1: {name: Blue 1, fp: 10, hex: "1013", world: bluegate}}}
  orders:
    red: [{attack: Bluegate, in: ground, with: Red 1, commit: 60%}]
  expect:
    events: [{kind: battle, to: public, words: ~Red Realm 12 of 20}]

- id: losses-with-and-without-skill
  rule: fgc.combat.report
  about: A faction's own report repeats the public figure, and gives the ledger's beside it.
  state:
    factions:
      red: {permanent_mp: 200, units: {r1: {name: Red 1, fp: 20, hex: "1012", world: redgate}}}
      blue: {units: {b1: {name: Blue 1, fp: 25, skill: green, hex: "1013", world: bluegate}}}
  orders:
    red: [{attack: Bluegate, in: ground, with: Red 1}]
  dice: [{purpose: ground combat, roll: 7}]
  expect:
    events:
      - {kind: battle, to: public, forces: [{lost: 7.25}, {lost: 7.2}], words: ~The tie went to the defender}
      - {kind: casualties, to: blue, words: ~7.2 FP counting skill}
      - {kind: casualties, to: blue, words: ~9 FP of equipment}
      - {kind: casualties, to: red, words: ~you lost 7.25 FP.}

- id: losses-count-a-ship-taken
  rule: [fgc.combat.report, fgc.combat.boarding]
  about: The prize is a loss, and the crew who fell defending it are not counted besides.
  state:
    factions:
      red:
        permanent_mp: 200
        units:
          r1: {name: Red 1, fp: 4, hex: "1012", world: redgate, arm: aerospace}
          r2: {name: Red 2, fp: 4, hex: "1012", world: redgate, arm: marine}
      blue:
        units:
          b1: {name: Blue 1, fp: 12, hex: "1013", world: bluegate, arm: naval, mobility: warship, hulls: [{name: Resolute, fp: 5}]}
  orders:
    red: [{attack: Bluegate, in: space, with: [Red 1, Red 2]}]
  dice:
    - {purpose: space combat, place: 1013/space, role: red, roll: 8}
    - {purpose: space combat, role: blue, roll: 4}
    - {purpose: space critical check, roll: 8}
    - {purpose: space critical event, roll: 11}
    - {purpose: warship survival, role: blue, roll: 8}
    - {purpose: boarding combat, roll: 7}
  expect:
    events:
      - {kind: battle, to: public, forces: [{}, {lost: 6.75, units: [{before: 12, after: 5.25}]}]}

- id: warship-intercepts-a-raid
  rule: [fgc.combat.raid, fgc.naval.survival]
  about: A WarShip that catches raiders is part of the muster, and the report says why it is there.
  state:
    factions:
      red: {permanent_mp: 200, units: {r1: {name: Red 1, fp: 8, hex: "1012", world: redgate}}}
      blue:
        units:
          b1: {name: Blue 1, fp: 12, hex: "1013", world: bluegate, arm: naval, mobility: warship, hulls: [{name: Resolute, fp: 5}]}
  orders:
    red: [{raid: Bluegate, with: Red 1}]
  dice:
    - {purpose: raid transit, place: bluegate/raid/red, round: 1, role: red, roll: 8}
    - {purpose: raid muster, roll: 7}
    - {purpose: ground combat, roll: 7}
    - {purpose: warship survival, roll: 8}
  expect:
    events:
      - {kind: battle, to: public, raid: {mustered: 8, intercepted: true}, words: ~caught them on the way down}
    no_events: [{to: public, words: ~Resolute}]

- id: captures-are-paid-in-public
  rule: [fgc.combat.report, fgc.combat.salvage]
  about: The account covers all the RP that a fight pays.
  state:
    factions:
      red: {permanent_mp: 200, units: {r1: {name: Red 1, fp: 20, hex: "1012", world: redgate}}}
      blue: {units: {b1: {name: Blue 1, fp: 20, hex: "1013", world: bluegate}}}
  orders:
    red: [{attack: Bluegate, in: ground, with: Red 1}]
  dice:
    - {purpose: ground combat, role: red, roll: 8}
    - {purpose: ground combat, role: blue, roll: 4}
    - {purpose: ground critical check, roll: 8}
    - {purpose: ground critical event, roll: 9}
  expect:
    events:
      - {kind: battle, to: public, words: ~earned Red Realm 2 RP}
      - {kind: casualties, to: red, salvage: 2}

- id: battle-runs-out-of-rounds
  rule: fgc.combat.battle
  about: Troops who are still waiting to land when the turn ends were not beaten.
  tables: {combat: {rounds: 1}}
  state:
    factions:
      red:
        permanent_mp: 200
        units:
          r1: {name: Red 1, fp: 10, hex: "1012", world: redgate}
          r2: {name: Red 2, fp: 10, hex: "1012", world: redgate, arm: aerospace}
      blue: {units: {b1: {name: Blue 1, fp: 4, hex: "1013", world: bluegate, arm: aerospace}}}
  orders:
    red: [{attack: Bluegate, in: ground, with: [Red 1, Red 2]}]
  dice: [{purpose: space combat, roll: 5}]
  expect:
    events: [{kind: mission, to: red, words: ~The turn ended before}]

- id: leaver-keeps-its-own-reason
  rule: fgc.combat.invasion
  about: A side that sits out the third battle left over its losses, and was not beaten in it.
  state:
    factions:
      red: {permanent_mp: 200, units: {r1: {name: Red 1, fp: 20, hex: "1012", world: redgate}}}
      green: {permanent_mp: 200, units: {g1: {name: Green 1, fp: 20, hex: "0913", world: greenhome}}}
      blue: {units: {b1: {name: Blue 1, fp: 20, hex: "1013", world: bluegate}}}
  orders:
    red: [{invade: Bluegate, with: Red 1}]
    green: [{invade: Bluegate, with: Green 1, retreat_when: 25%}]
  dice:
    - {purpose: ground combat, roll: 4}
    - {purpose: ground combat, place: bluegate, round: 1, role: red, roll: 5}
  expect:
    events:
      - kind: battle
        to: public
        notes: {$has: [{round: 3, what: withdraws, factions: [green], why: losses}]}

- id: withdrawal-from-orbit-goes-where-ordered
  rule: fgc.combat.spill-over
  about: Invaders who never landed go to the refuge that the order names.
  tables: {combat: {rounds: 1}}
  state:
    hexes: {"1113": {worlds: {freehold: {owner: red}}}}
    factions:
      red:
        permanent_mp: 200
        units:
          r1: {name: Red 1, fp: 10, hex: "1012", world: redgate}
          r2: {name: Red 2, fp: 10, hex: "1012", world: redgate, arm: aerospace}
      blue: {units: {b1: {name: Blue 1, fp: 14, hex: "1013", world: bluegate, arm: aerospace}}}
  orders:
    red: [{invade: Bluegate, with: [Red 1, Red 2]}]
  dice: [{purpose: space combat, roll: 4}]
  then:
    - orders: {red: [{withdraw: Bluegate, to: Freehold}]}
      expect:
        outcomes: {red: [done]}
        state: {factions: {red: {units: {r1: {world: freehold}, r2: {world: freehold}}}}}

- id: withdrawal-with-no-refuge-is-warned-of
  rule: fgc.combat.spill-over
  about: The map already shows that there is nowhere to go.
  tables: {combat: {rounds: 1}}
  state:
    factions:
      red: {permanent_mp: 200, units: {r1: {name: Red 1, fp: 20, hex: "1012", world: redgate}}}
      green: {units: {g1: {name: Green 1, fp: 20, hex: "0913", world: greenhome}}}
  orders:
    red: [{invade: Greenhome, with: Red 1}]
  dice: [{purpose: ground combat, roll: 4}]
  then:
    - orders: {green: [{withdraw: Greenhome}]}
      expect:
        check: {green: {warnings: ["~No friendly, uncontested hex"]}}
        outcomes: {green: [failed]}
