- id: simple-plain
  rule: [fgc.combat.simple, fgc.combat.battle, fgc.combat.report]
  about: Each side deals a share of its own FP, and the attacker then goes home.
  state:
    factions:
      red:
        permanent_mp: 200
        units:
          r1: {name: Red 1, fp: 20, hex: "1012", world: redgate}
      blue:
        units:
          b1: {name: Blue 1, fp: 16, hex: "1013", world: bluegate}
  orders:
    red: [{attack: Bluegate, in: ground, with: Red 1}]
  dice:
    - {purpose: ground combat, role: red, roll: 7}
    - {purpose: ground combat, role: blue, roll: 5}
  expect:
    events:
      - {kind: battle, to: public, exchanges: [{volleys: [{dealt: 8, checks: []}, {dealt: 4, checks: []}], winner: red}]}
      - {kind: battle, to: public, title: Battle of Bluegate, forces: [{units: [{name: Red 1, before: 20, after: 16.5}]}, {lost: 7.25}]}
      - {kind: casualties, to: blue, units: [{name: Blue 1, before: 16, after: 8.75}]}
    outcomes: {red: [done]}
    state:
      factions: {red: {units: {r1: {hex: "1012", world: redgate}}}}
      hexes: {"1013": {worlds: {bluegate: {owner: blue}}}}
    views: {red: {own: {sightings: [{faction: blue, fp: 8.75, units: [Blue 1]}]}}}

- id: simple-disrupt
  rule: fgc.combat.disrupt-rout
  about: A 10 disrupts the enemy without routing it.
  state:
    factions:
      red:
        permanent_mp: 200
        units:
          r1: {name: Red 1, fp: 20, hex: "1012", world: redgate}
      blue:
        units:
          b1: {name: Blue 1, fp: 20, hex: "1013", world: bluegate}
  orders:
    red: [{attack: Bluegate, in: ground, with: Red 1}]
  dice:
    - {purpose: ground combat, role: red, roll: 10}
    - {purpose: ground combat, role: blue, roll: 6}
    - {purpose: ground critical check, roll: 7}
  expect:
    events:
      - {kind: battle, to: public, exchanges: [{volleys: [{dealt: 12, checks: [{events: []}]}, {dealt: 6, disrupted: true, routed: false}]}]}

- id: posted-battle-2145
  rule: [fgc.combat.simple, fgc.combat.salvage]
  about: Overkill is dealt but not salvaged, and a side that is wiped out disrupts no one.
  state:
    factions:
      red:
        permanent_mp: 200
        units:
          r1: {name: Red 1, fp: 27.25, hex: "1012", world: redgate}
      blue:
        units:
          b1: {name: Blue 1, fp: 7, hex: "1013", world: bluegate}
  orders:
    red: [{invade: Bluegate, with: Red 1}]
  dice:
    - {purpose: ground combat, role: red, roll: 6}
    - {purpose: ground combat, role: blue, roll: 11}
    - {purpose: ground critical check, roll: 7}
    - {purpose: salvage, roll: 4}
  expect:
    events:
      - {kind: battle, to: public, exchanges: [{volleys: [{dealt: 8.25, disrupted: false}, {dealt: 4.5}]}], salvage: {pool: 11.5, amount: 2.25}}
    state:
      hexes: {"1013": {worlds: {bluegate: {owner: red}}}}

- id: rounding-to-hundredths
  rule: fgc.combat.simple
  about: The option keeps exact hundredths.
  tables: {options: {rounding: hundredths}}
  state:
    factions:
      red:
        permanent_mp: 200
        units:
          r1: {name: Red 1, fp: 27.25, hex: "1012", world: redgate}
      blue:
        units:
          b1: {name: Blue 1, fp: 7, hex: "1013", world: bluegate}
  orders:
    red: [{invade: Bluegate, with: Red 1}]
  dice:
    - {purpose: ground combat, role: red, roll: 6}
    - {purpose: ground combat, role: blue, roll: 11}
    - {purpose: ground critical check, roll: 7}
    - {purpose: salvage, roll: 4}
  expect:
    events:
      - {kind: battle, to: public, exchanges: [{volleys: [{dealt: 8.18}, {dealt: 4.55, lost: 7}]}], salvage: {amount: 2.19}}

- id: salvage-counts-overkill
  rule: fgc.combat.salvage
  about: The option also counts damage beyond what the enemy had.
  tables: {options: {salvage: overkill}}
  state:
    factions:
      red:
        permanent_mp: 200
        units:
          r1: {name: Red 1, fp: 27.25, hex: "1012", world: redgate}
      blue:
        units:
          b1: {name: Blue 1, fp: 7, hex: "1013", world: bluegate}
  orders:
    red: [{invade: Bluegate, with: Red 1}]
  dice:
    - {purpose: ground combat, role: red, roll: 6}
    - {purpose: ground combat, role: blue, roll: 11}
    - {purpose: ground critical check, roll: 7}
  expect:
    events:
      - {kind: battle, to: public, salvage: {pool: 12.75}}

- id: winner-by-share-lost
  rule: fgc.combat.simple
  about: Under the option a large force wins though it dealt less.
  tables: {options: {winner: share lost}}
  state:
    factions:
      red:
        permanent_mp: 200
        units:
          r1: {name: Red 1, fp: 30, hex: "1012", world: redgate}
      blue:
        units:
          b1: {name: Blue 1, fp: 20, hex: "1013", world: bluegate}
  orders:
    red: [{attack: Bluegate, in: ground, with: Red 1}]
  dice:
    - {purpose: ground combat, role: red, roll: 4}
    - {purpose: ground combat, role: blue, roll: 7}
  expect:
    events:
      - {kind: battle, to: public, exchanges: [{volleys: [{dealt: 6}, {dealt: 8}], winner: red}]}

- id: tie-goes-to-the-defender
  rule: fgc.combat.battle
  about: Equal damage is a defeat for the attacker.
  state:
    factions:
      red:
        permanent_mp: 200
        units:
          r1: {name: Red 1, fp: 10, hex: "1012", world: redgate}
      blue:
        units:
          b1: {name: Blue 1, fp: 10, hex: "1013", world: bluegate}
  orders:
    red: [{attack: Bluegate, in: ground, with: Red 1}]
  dice:
    - {purpose: ground combat, roll: 7}
  expect:
    outcomes: {red: [failed]}

- id: damage-control
  rule: fgc.combat.damage-control
  about: Each survivor gets back a tenth of what it lost, to the nearest quarter.
  state:
    factions:
      red:
        permanent_mp: 200
        units:
          r1: {name: Red 1, fp: 75, hex: "1012", world: redgate}
      blue:
        units:
          b1: {name: Blue 1, fp: 2, hex: "1013", world: bluegate}
          b2: {name: Blue 2, fp: 3, hex: "1013", world: bluegate}
          b3: {name: Blue 3, fp: 7, hex: "1013", world: bluegate}
          b4: {name: Blue 4, fp: 8, hex: "1013", world: bluegate}
          b5: {name: Blue 5, fp: 16, hex: "1013", world: bluegate}
          b6: {name: Blue 6, fp: 24, hex: "1013", world: bluegate}
  orders:
    red: [{attack: Bluegate, in: ground, with: Red 1}]
  standing: {red: {salvage_use: bank}, blue: {salvage_use: bank}}
  dice:
    - {purpose: ground combat, roll: 7}
  expect:
    state:
      factions: {blue: {units: {b1: {fp: 1}, b2: {fp: 1.75}, b3: {fp: 3.75}, b4: {fp: 4.5}, b5: {fp: 8.75}, b6: {fp: 13.25}}}}

- id: skill-soaks-damage
  rule: fgc.combat.simple
  about: Damage is in skilled FP, so elite troops lose less of their base.
  state:
    factions:
      red:
        permanent_mp: 200
        units:
          r1: {name: Red 1, fp: 15, hex: "1012", world: redgate}
      blue:
        units:
          b1: {name: Blue 1, fp: 10, hex: "1013", world: bluegate, skill: elite}
  orders:
    red: [{attack: Bluegate, in: ground, with: Red 1}]
  dice:
    - {purpose: ground combat, roll: 7}
  expect:
    events:
      - {kind: battle, to: public, exchanges: [{volleys: [{fp: 15}, {fp: 15, lost: 6}]}]}
    ledger: {blue: {FP: {fgc.combat.simple: -4}}}

- id: commit-spills-over
  rule: fgc.combat.commit
  about: Only the committed share fires, but damage beyond it reaches the rest.
  state:
    factions:
      red:
        permanent_mp: 200
        units:
          r1: {name: Red 1, fp: 20, hex: "1012", world: redgate}
      blue:
        units:
          b1: {name: Blue 1, fp: 20, hex: "1013", world: bluegate}
  orders:
    red: [{attack: Bluegate, in: ground, with: Red 1, commit: 10%}]
  dice:
    - {purpose: ground combat, roll: 7}
  expect:
    events:
      - {kind: battle, to: public, exchanges: [{volleys: [{fp: 2, dealt: 0.75, lost: 8}, {fp: 20}]}]}

- id: commit-nothing
  rule: fgc.combat.commit
  about: A garrison that commits nothing gives up the world.
  state:
    factions:
      red:
        permanent_mp: 200
        units:
          r1: {name: Red 1, fp: 5, hex: "1012", world: redgate}
      blue:
        units:
          b1: {name: Blue 1, fp: 20, hex: "1013", world: bluegate}
  orders:
    red: [{invade: Bluegate, with: Red 1}]
  standing: {blue: {commit: 0%}}
  expect:
    state:
      hexes: {"1013": {worlds: {bluegate: {owner: red}}}}
      factions: {blue: {units: {b1: {world: bluefield, fp: 20}}}}
    no_events: [{to: public, words: ~Blue 1}]

- id: blunder-gives-a-second-check
  rule: fgc.combat.crit-check
  about: A high roll and the enemy's low one each earn a check.
  state:
    factions:
      red:
        permanent_mp: 200
        units:
          r1: {name: Red 1, fp: 20, hex: "1012", world: redgate}
      blue:
        units:
          b1: {name: Blue 1, fp: 20, hex: "1013", world: bluegate}
  orders:
    red: [{attack: Bluegate, in: ground, with: Red 1}]
  dice:
    - {purpose: ground combat, role: red, roll: 8}
    - {purpose: ground combat, role: blue, roll: 3}
    - {purpose: ground critical check, roll: 7}
  expect:
    events:
      - {kind: battle, to: public, exchanges: [{volleys: [{checks: [{blunder: false}, {blunder: true}]}, {checks: []}]}]}

- id: twelve-forces-a-retreat
  rule: fgc.combat.crit-check
  about: A retreat called on a 12 leaves a tenth of the enemy alive to make it.
  state:
    factions:
      red:
        permanent_mp: 200
        units:
          r1: {name: Red 1, fp: 40, hex: "1012", world: redgate}
      blue:
        units:
          b1: {name: Blue 1, fp: 10, hex: "1013", world: bluegate}
  orders:
    red: [{invade: Bluegate, with: Red 1, on_crit_12: force retreat}]
  dice:
    - {purpose: ground combat, role: red, roll: 8}
    - {purpose: ground combat, role: blue, roll: 5}
    - {purpose: ground critical check, roll: 12}
  expect:
    events:
      - {kind: battle, to: public, exchanges: [{volleys: [{dealt: 20}, {lost: 9, routed: true}]}]}
    state:
      hexes: {"1013": {worlds: {bluegate: {owner: red}}}}
      factions: {blue: {units: {b1: {fp: 2, world: bluefield}}}}

- id: criticals-add-up
  rule: fgc.combat.crit-ground
  about: Doubling and valour are summed, and the damage multiplied once.
  state:
    factions:
      red:
        permanent_mp: 200
        units:
          r1: {name: Red 1, fp: 20, hex: "1012", world: redgate}
      blue:
        units:
          b1: {name: Blue 1, fp: 40, hex: "1013", world: bluegate}
  orders:
    red: [{attack: Bluegate, in: ground, with: Red 1}]
  dice:
    - {purpose: ground combat, role: red, roll: 8}
    - {purpose: ground combat, role: blue, roll: 5}
    - {purpose: ground critical check, roll: 10}
    - {purpose: ground critical event, count: 0, roll: 11}
    - {purpose: ground critical event, count: 1, roll: 7}
  expect:
    events:
      - {kind: battle, to: public, exchanges: [{volleys: [{dealt: 21.5}, {dealt: 8}]}]}

- id: encircled
  rule: fgc.combat.crit-ground
  about: Captured survivors become the captor's salvage in full.
  state:
    factions:
      red:
        permanent_mp: 200
        units:
          r1: {name: Red 1, fp: 20, hex: "1012", world: redgate}
      blue:
        units:
          b1: {name: Blue 1, fp: 30, hex: "1013", world: bluegate}
  orders:
    red: [{attack: Bluegate, in: ground, with: Red 1}]
  dice:
    - {purpose: ground combat, role: red, roll: 8}
    - {purpose: ground combat, role: blue, roll: 5}
    - {purpose: ground critical check, roll: 8}
    - {purpose: ground critical event, roll: 9}
  expect:
    events:
      - {kind: battle, to: public, exchanges: [{volleys: [{dealt: 10}, {captured_by: {red: 4}}]}]}
    ledger: {red: {RP: {fgc.combat.salvage: 4}}}

- id: commanders-shift-later-rolls
  rule: fgc.combat.crit-ground
  about: Experience and a dead commander change the rolls that follow.
  state:
    factions:
      red:
        permanent_mp: 200
        units:
          r1: {name: Red 1, fp: 40, hex: "1012", world: redgate}
      blue:
        units:
          b1: {name: Blue 1, fp: 60, hex: "1013", world: bluegate}
  orders:
    red: [{invade: Bluegate, with: Red 1}]
  dice:
    - {purpose: ground combat, roll: 5}
    - {purpose: ground combat, role: red, round: 1, roll: 8}
    - {purpose: ground critical check, roll: 10}
    - {purpose: ground critical event, count: 0, roll: 4}
    - {purpose: ground critical event, count: 1, roll: 5}
  expect:
    events:
      - {kind: battle, to: public, exchanges: {$has: [{round: 2, volleys: [{modifier: 1, percent: 30}, {modifier: -1, percent: 20}]}]}}

- id: salvage-types
  rule: fgc.combat.salvage
  about: A battle's salvage is the roll plus 10 percent, and goes to the holder.
  state:
    factions:
      red:
        permanent_mp: 200
        units:
          r1: {name: Red 1, fp: 50, hex: "1012", world: redgate}
      blue:
        units:
          b1: {name: Blue 1, fp: 50, hex: "1013", world: bluegate}
  orders:
    red: [{attack: Bluegate, in: ground, with: Red 1}]
  dice:
    - {purpose: ground combat, roll: 7}
    - {purpose: salvage, roll: 7}
  expect:
    events:
      - {kind: battle, to: public, salvage: {pool: 40, percent: 17, amount: 6.75, shares: {blue: 6.75}}}

- id: salvage-types-invasion
  rule: fgc.combat.salvage
  about: An invasion adds 15, and pays the new holder.
  state:
    factions:
      red:
        permanent_mp: 200
        units:
          r1: {name: Red 1, fp: 90, hex: "1012", world: redgate}
      blue:
        units:
          b1: {name: Blue 1, fp: 32, hex: "1013", world: bluegate}
  orders:
    red: [{invade: Bluegate, with: Red 1}]
  dice:
    - {purpose: ground combat, role: red, roll: 7}
    - {purpose: ground combat, role: blue, roll: 5}
    - {purpose: salvage, roll: 7}
  expect:
    events:
      - {kind: battle, to: public, salvage: {pool: 40, percent: 22, amount: 8.75, shares: {red: 8.75}}}

- id: salvage-types-raid
  rule: fgc.combat.salvage
  about: A raid adds 5.
  tables: {combat: {raid_limit: 50}}
  state:
    factions:
      red:
        permanent_mp: 200
        units:
          r1: {name: Red 1, fp: 50, hex: "1012", world: redgate}
      blue:
        units:
          b1: {name: Blue 1, fp: 50, hex: "1013", world: bluegate}
  orders:
    red: [{raid: Bluegate, with: Red 1}]
  dice:
    - {purpose: raid muster, roll: 7}
    - {purpose: ground combat, roll: 7}
    - {purpose: salvage, roll: 7}
  expect:
    events:
      - {kind: battle, to: public, salvage: {pool: 40, percent: 12, amount: 4.75}}

- id: repair-salvage-cap
  rule: fgc.repair.salvage
  about: However ample the salvage, it mends at most 30% of a unit.
  tables: {combat: {salvage_bonus: {battle: 80}}}
  state:
    factions:
      red:
        permanent_mp: 200
        units:
          r1: {name: Red 1, fp: 25, hex: "1012", world: redgate}
      blue:
        units:
          b1: {name: Blue 1, fp: 20, hex: "1013", world: bluegate}
  orders:
    red: [{attack: Bluegate, in: ground, with: Red 1}]
  dice:
    - {purpose: ground combat, roll: 7}
  expect:
    ledger: {blue: {FP: {fgc.repair.salvage: 6}, RP: {fgc.repair.salvage: -6}}}
    state:
      factions: {blue: {units: {b1: {fp: 17}}}}

- id: repair-pro-rata
  rule: fgc.repair.salvage
  about: Scarce salvage is spread over the survivors.
  state:
    factions:
      red:
        permanent_mp: 200
        units:
          r1: {name: Red 1, fp: 25, hex: "1012", world: redgate}
      blue:
        units:
          b1: {name: Blue 1, fp: 10, hex: "1013", world: bluegate}
          b2: {name: Blue 2, fp: 10, hex: "1013", world: bluegate}
  orders:
    red: [{attack: Bluegate, in: ground, with: Red 1}]
  dice:
    - {purpose: ground combat, roll: 7}
    - {purpose: salvage, roll: 7}
  expect:
    state:
      factions: {blue: {units: {b1: {fp: 7}, b2: {fp: 7}}}}

- id: marines-sit-out
  rule: fgc.fp.marines
  about: Marines neither hold a world nor fight for it, and leave when it falls.
  state:
    factions:
      red:
        permanent_mp: 200
        units:
          r1: {name: Red 1, fp: 5, hex: "1012", world: redgate}
      blue:
        units:
          b1: {name: Blue 1, fp: 20, hex: "1013", world: bluegate, arm: marine}
  orders:
    red: [{invade: Bluegate, with: Red 1}]
  expect:
    events:
      - {kind: battle, to: public, exchanges: [], conqueror: red}
    state:
      factions: {blue: {units: {b1: {world: bluefield, fp: 20}}}}
