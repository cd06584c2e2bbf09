- id: training
  rule: fgc.train.cost
  about: Each level costs the rise in full strength.
  state:
    factions: {red: {rp: 50, units: {r1: {name: Guards, hex: "1010", world: redhome, fp: 12, skill: green}}}}
  tables: {development: {training: {operations: {veteran: 0, elite: 0}}}}
  orders: {red: [{train: Guards}]}
  expect:
    ledger: {red: {RP: {fgc.train.cost: -2.4}}}
    state: {factions: {red: {units: {r1: {skill: regular}}}}}
  then:
    - orders: {red: [{train: Guards}]}
      expect:
        ledger: {red: {RP: {fgc.train.cost: -3}}}
        state: {factions: {red: {units: {r1: {skill: veteran}}}}}
    - orders: {red: [{train: Guards}]}
      expect:
        ledger: {red: {RP: {fgc.train.cost: -3}}}
        state: {factions: {red: {units: {r1: {skill: elite}}}}}

- id: training-priced-on-full-strength
  rule: fgc.train.cost
  about: Neither damage nor movement class changes the price.
  state:
    factions: {red: {rp: 50, units: {r1: {name: Guards, hex: "1010", world: redhome, fp: 2, full_fp: 10, skill: green, mobility: mobile}}}}
  orders: {red: [{train: Guards}]}
  expect:
    ledger: {red: {RP: {fgc.train.cost: -2}}}

- id: training-one-a-turn
  rule: fgc.train.cost
  about: Two orders to train are both dropped.
  state:
    factions:
      red:
        units:
          r1: {name: Guards, fp: 1, skill: green, hex: "1010", world: redhome}
          r2: {name: Lancers, fp: 1, skill: green, hex: "1010", world: redhome}
  orders: {red: [{train: Guards}, {train: Lancers}]}
  expect:
    outcomes: {red: [refused, refused]}
    events: [{kind: refused, words: "~one training a turn"}]

- id: training-earned-in-battle
  rule: fgc.train.prerequisite
  about: A battle qualifies those who fired in it, and promotion starts the count again.
  state:
    factions:
      red: {rp: 50, permanent_mp: 200, units: {r1: {name: Guards, fp: 12, skill: regular, hex: "1012", world: redgate}}}
      blue: {units: {b1: {name: Militia, fp: 12, hex: "1013", world: bluegate}, b2: {name: Reserve, fp: 1, hex: "1015", world: bluehome}}}
  tables: {combat: {rounds: 1}}
  orders: {red: [{attack: Bluegate, with: Guards, in: ground}]}
  expect:
    state: {factions: {red: {units: {r1: {operations: [1]}}}, blue: {units: {b1: {operations: [1]}, b2: {operations: []}}}}}
    views: {public: {own: null}}
  then:
    - orders: {red: [{train: Guards}]}
      expect:
        state: {factions: {red: {units: {r1: {skill: veteran, operations: []}}}}}

- id: training-invasion-counts-once
  rule: fgc.train.prerequisite
  about: An invasion that spills over is one operation.
  state:
    factions:
      red: {rp: 50, permanent_mp: 200, units: {r1: {name: Guards, fp: 12, skill: regular, hex: "1012", world: redgate}}}
      blue: {units: {b1: {name: Militia, fp: 12, hex: "1013", world: bluegate}, b2: {name: Reserve, fp: 1, hex: "1015", world: bluehome}}}
  tables: {combat: {rounds: 1}, standing: {retreat_when: 100%}}
  orders: {red: [{invade: Bluegate, with: Guards}]}
  expect:
    state: {factions: {red: {units: {r1: {operations: [1], engaged: bluegate}}}}}
  then:
    - orders: {red: [{train: Guards}]}
      expect:
        outcomes: {red: [refused]}
        state: {factions: {red: {units: {r1: {operations: [2]}}}}}

- id: training-stale-operation
  rule: fgc.train.prerequisite
  about: A fight seven turns ago no longer counts.
  state:
    turn: 8
    factions: {red: {rp: 50, units: {r1: {name: Guards, hex: "1010", world: redhome, fp: 4, operations: [1]}}}}
  orders: {red: [{train: Guards}]}
  expect:
    outcomes: {red: [refused]}
    events: [{kind: refused, words: "~1 operation in the last 6 turns"}]

- id: training-to-elite
  rule: fgc.train.prerequisite
  about: Three operations in six turns make a veteran eligible.
  state:
    turn: 8
    factions: {red: {rp: 50, units: {r1: {name: Guards, hex: "1010", world: redhome, fp: 4, skill: veteran, operations: [2, 7, 7]}}}}
  orders: {red: [{train: Guards}]}
  expect:
    state: {factions: {red: {units: {r1: {skill: elite}}}}}
  then:
    - orders: {red: [{train: Guards}]}
      expect: {events: [{kind: refused, words: "~cannot be trained further"}]}

- id: training-too-few-for-elite
  rule: fgc.train.prerequisite
  about: Two are not enough.
  state:
    turn: 8
    factions: {red: {rp: 50, units: {r1: {name: Guards, hex: "1010", world: redhome, fp: 4, skill: veteran, operations: [6, 7]}}}}
  orders: {red: [{train: Guards}]}
  expect:
    outcomes: {red: [refused]}
    events: [{kind: refused, words: "~It has 2"}]

- id: retention-bands
  rule: fgc.repair.retention
  about: The target follows the share missing. Under a tenth, there is no roll.
  state:
    hexes: {"1010": {worlds: {redhome: {improvements: [{kind: military factory}]}}}}
    factions:
      red:
        rp: 50
        units:
          r9: {name: Lost 9, fp: 0.91, full_fp: 1, hex: "1010", world: redhome}
          r10: {name: Lost 10, fp: 0.9, full_fp: 1, hex: "1010", world: redhome}
          r20: {name: Lost 20, fp: 0.8, full_fp: 1, hex: "1010", world: redhome}
          r21: {name: Lost 21, fp: 0.79, full_fp: 1, hex: "1010", world: redhome}
          r50: {name: Lost 50, fp: 0.5, full_fp: 1, hex: "1010", world: redhome}
          r51: {name: Lost 51, fp: 0.49, full_fp: 1, hex: "1010", world: redhome}
          r55: {name: Lost 55, fp: 0.45, full_fp: 1, hex: "1010", world: redhome}
          r56: {name: Lost 56, fp: 0.44, full_fp: 1, hex: "1010", world: redhome}
          r60: {name: Lost 60, fp: 0.4, full_fp: 1, hex: "1010", world: redhome}
          r61: {name: Lost 61, fp: 0.39, full_fp: 1, hex: "1010", world: redhome}
          r90: {name: Lost 90, fp: 0.1, full_fp: 1, hex: "1010", world: redhome}
          r91: {name: Lost 91, fp: 0.09, full_fp: 1, hex: "1010", world: redhome}
          r99: {name: Lost 99, fp: 0.01, full_fp: 1, hex: "1010", world: redhome}
  tables: {economy: {facilities: {military factory: {capacity: 20}}}}
  orders:
    red:
      - {repair: Lost 9}
      - {repair: Lost 10}
      - {repair: Lost 20}
      - {repair: Lost 21}
      - {repair: Lost 50}
      - {repair: Lost 51}
      - {repair: Lost 55}
      - {repair: Lost 56}
      - {repair: Lost 60}
      - {repair: Lost 61}
      - {repair: Lost 90}
      - {repair: Lost 91}
      - {repair: Lost 99}
  expect:
    events:
      - {kind: repaired, unit: Lost 9, target: null}
      - {kind: repaired, unit: Lost 10, target: 3}
      - {kind: repaired, unit: Lost 20, target: 3}
      - {kind: repaired, unit: Lost 21, target: 4}
      - {kind: repaired, unit: Lost 50, target: 6}
      - {kind: repaired, unit: Lost 51, target: 7}
      - {kind: repaired, unit: Lost 55, target: 7}
      - {kind: repaired, unit: Lost 56, target: 8}
      - {kind: repaired, unit: Lost 60, target: 8}
      - {kind: repaired, unit: Lost 61, target: 9}
      - {kind: repaired, unit: Lost 90, target: 11}
      - {kind: repaired, unit: Lost 91, target: 12}
      - {kind: repaired, unit: Lost 99, target: 12}

- id: retention-roll
  rule: fgc.repair.retention
  about: An owner who accepts a failed roll gets the FP and loses a level.
  state:
    hexes: {"1010": {worlds: {redhome: {improvements: [{kind: military factory}]}}}}
    factions: {red: {rp: 50, units: {r1: {name: Guards, hex: "1010", world: redhome, fp: 12, full_fp: 20}}}}
  tables: {economy: {facilities: {military factory: {capacity: 20}}}}
  standing: {red: {on_failed_retention: accept}}
  dice: [{purpose: retention, roll: 4}]
  orders: {red: [{repair: Guards}]}
  expect:
    ledger: {red: {RP: {fgc.repair.retention: -8}}}
    state: {factions: {red: {units: {r1: {fp: 20, skill: green}}}}}
    events: [{kind: repaired, target: 5, keeps_skill: false}]

- id: retention-waived
  rule: fgc.repair.retention
  about: By default a failed roll waives the repair, and returns RP but not capacity.
  state:
    hexes: {"1010": {worlds: {redhome: {improvements: [{kind: military factory}]}}}}
    factions: {red: {rp: 50, units: {r1: {name: Guards, hex: "1010", world: redhome, fp: 12, full_fp: 20}}}}
  tables: {economy: {facilities: {military factory: {capacity: 20}}}}
  dice: [{purpose: retention, roll: 4}]
  orders: {red: [{repair: Guards}]}
  expect:
    outcomes: {red: [failed]}
    ledger: {red: {RP: {fgc.repair.retention: 0}, factory capacity: {fgc.repair.retention: -8}}}
    state: {factions: {red: {units: {r1: {fp: 12, skill: regular}}}}}

- id: repair-in-part
  rule: fgc.repair.retention
  about: Capacity limits a repair, a repeat finishes it, and green troops never roll.
  state:
    hexes: {"1010": {worlds: {redhome: {improvements: [{kind: military factory}]}}}}
    factions: {red: {rp: 50, units: {r1: {name: Guards, hex: "1010", world: redhome, fp: 7, full_fp: 10, skill: green}}}}
  orders: {red: [{repair: Guards, repeat: true}]}
  expect:
    outcomes: {red: [partly done]}
    state: {factions: {red: {units: {r1: {fp: 9}}}}}
  then:
    - expect:
        state: {factions: {red: {units: {r1: {fp: 10, skill: green}}}}}

- id: repair-adds-companies
  rule: fgc.repair.retention
  about: New companies count as missing strength.
  state:
    hexes: {"1010": {worlds: {redhome: {improvements: [{kind: military factory}]}}}}
    factions: {red: {rp: 50, units: {r1: {name: Guards, hex: "1010", world: redhome, fp: 6, skill: elite}}}}
  dice: [{purpose: retention, roll: 4}]
  orders: {red: [{repair: Guards, add: 2}]}
  expect:
    state: {factions: {red: {units: {r1: {fp: 8, full_fp: 8, skill: elite}}}}}
    events: [{kind: repaired, missing: 25, target: 4}]

- id: repair-needs-a-plant
  rule: fgc.repair.retention
  about: There is no repair without a plant in the hex.
  state:
    factions: {red: {rp: 50, units: {r1: {name: Guards, hex: "1010", world: redhome, fp: 6, full_fp: 8}}}}
  orders: {red: [{repair: Guards}]}
  expect:
    outcomes: {red: [refused]}
    events: [{kind: refused, words: "~working military factory"}]

- id: repair-adds-no-clan-technology
  rule: fgc.repair.retention
  about: An Inner Sphere faction cannot enlarge a Clan unit.
  state:
    hexes: {"1010": {worlds: {redhome: {improvements: [{kind: military factory}]}}}}
    factions: {red: {rp: 50, units: {r1: {name: Guards, hex: "1010", world: redhome, fp: 6, tech: clan}}}}
  orders: {red: [{repair: Guards, add: 1}]}
  expect:
    outcomes: {red: [refused]}
    events: [{kind: refused, words: "~not make more"}]

- id: repair-interrupted
  rule: fgc.repair.retention
  about: An invasion of the plant's world calls the repair off, with a refund.
  state:
    hexes: {"1012": {worlds: {redgate: {improvements: [{kind: military factory}]}}}}
    factions:
      red: {rp: 9, units: {r1: {name: Guards, fp: 12, full_fp: 14, hex: "1012", world: redgate}}}
      blue: {permanent_mp: 99, units: {b1: {name: Militia, fp: 12, hex: "1013", world: bluegate}}}
  tables: {combat: {rounds: 1}, standing: {retreat_when: 100%}}
  orders: {red: [{repair: Guards}], blue: [{invade: Redgate, with: Militia}]}
  expect:
    events: [{kind: unit_work_interrupted, to: red, refund: 2}]
    ledger: {red: {RP: {fgc.repair.retention: 0}}}

- id: refit-ground
  rule: fgc.refit.cost
  about: The new price, less three quarters of the old.
  state:
    factions: {red: {rp: 50, units: {r1: {name: Guards, hex: "1010", world: redhome, fp: 6}}}}
  orders: {red: [{refit: Guards, as: medium mech company, count: 8}]}
  expect:
    ledger: {red: {RP: {fgc.refit.cost: -3.5}}}
    state: {factions: {red: {units: {r1: {fp: 8, full_fp: 8, skill: regular}}}}}

- id: refit-never-pays
  rule: fgc.refit.cost
  about: A cheaper outfit is free, and damage stays in proportion.
  state:
    factions: {red: {rp: 50, units: {r1: {name: Guards, hex: "1010", world: redhome, fp: 4, full_fp: 8}}}}
  orders: {red: [{refit: Guards, as: medium mech company, count: 2}]}
  expect:
    ledger: {red: {RP: {closing: 52.5}}}
    state: {factions: {red: {units: {r1: {fp: 1, full_fp: 2}}}}}

- id: refit-ship
  rule: fgc.refit.cost
  about: A variant is priced with the movement multiplier, and leaves the escorts alone.
  state:
    factions: {red: {rp: 50, units: {r1: {name: Guards, hex: "1010", world: redhome, fp: 12, arm: naval, mobility: warship, hulls: [{name: Resolute, design: Fox, fp: 10}]}}}}
  orders: {red: [{refit: Guards, as: Fox II, fp: 12}]}
  expect:
    ledger: {red: {RP: {fgc.refit.cost: -27}}}
    state: {factions: {red: {units: {r1: {fp: 14, full_fp: 14, hulls: [{design: Fox, fp: 12}]}}}}}

- id: refit-limits
  rule: fgc.refit.cost
  about: No Clan designs for the Inner Sphere, and no new regiment under an old name.
  state:
    factions: {red: {rp: 50, units: {r1: {name: Guards, hex: "1010", world: redhome, fp: 6}}}}
  orders: {red: [{refit: Guards, as: clan light mech company, count: 6}, {refit: Guards, as: medium mech company, count: 10}, {refit: Guards, as: WarShip}]}
  expect:
    outcomes: {red: [refused, refused, refused]}
    events: [{kind: refused, words: "~9 at most"}]

- id: refit-needs-a-friendly-hex
  rule: fgc.refit.cost
  about: A neutral world will not do.
  state:
    factions: {red: {units: {r1: {name: Guards, fp: 6, hex: "1113"}}}}
  orders: {red: [{refit: Guards, as: medium mech company, count: 6}]}
  expect:
    outcomes: {red: [refused]}
    events: [{kind: refused, words: "~uncontested hex"}]

- id: refit-troops-stay-troops
  rule: fgc.refit.cost
  about: A refit cannot turn troops into fighters, which need a plant of their own.
  state:
    factions: {red: {rp: 50, units: {r1: {name: Guards, fp: 12, hex: "1010", world: redhome}}}}
  orders: {red: [{refit: Guards, as: aerospace wing}]}
  expect:
    check: {red: {errors: ["~only to other troops"]}}
