- id: naval-engagement
  rule: fgc.order.naval-engagement
  about: A naval battle is one exchange between space forces. Troops take no part.
  state:
    factions:
      red:
        permanent_mp: 200
        units:
          r1: {name: Red 1, fp: 10, hex: "1012", world: redgate, arm: aerospace}
      blue:
        units:
          b1: {name: Blue 1, fp: 10, hex: "1013", world: bluegate, arm: aerospace}
          b2: {name: Blue 2, fp: 30, hex: "1013", world: bluegate}
  orders:
    red: [{attack: Bluegate, in: space, with: Red 1}]
  dice:
    - {purpose: space combat, role: red, roll: 7}
    - {purpose: space combat, role: blue, roll: 5}
  expect:
    events:
      - {kind: battle, to: public, exchanges: [{volleys: [{dealt: 4}, {fp: 10}], arena: space}], title: Naval battle over Bluegate}
    outcomes: {red: [done]}
    state:
      factions: {red: {units: {r1: {world: redgate}}}, blue: {units: {b2: {fp: 30}}}}
    no_events: [{to: public, words: ~Blue 2}]

- id: battle-in-empty-space
  rule: fgc.order.naval-engagement
  about: Fleets can fight in a hex with no world, and the one left there salvages.
  state:
    factions:
      red:
        permanent_mp: 200
        units:
          r1: {name: Red 1, fp: 10, hex: "1012", world: redgate, arm: aerospace}
      blue:
        units:
          b1: {name: Blue 1, fp: 10, hex: "1112", arm: aerospace}
  orders:
    red: [{attack: "1112", with: Red 1}]
  dice:
    - {purpose: space combat, roll: 7}
    - {purpose: salvage, roll: 10}
  expect:
    events:
      - {kind: battle, to: public, title: Naval battle in hex 1112, salvage: {shares: {blue: 1.5}}}
    state:
      factions: {blue: {units: {b1: {hex: "1112"}}}}

- id: warship-survives
  rule: fgc.naval.survival
  about: On a low roll the hull is hit before the escorts.
  state:
    factions:
      red:
        permanent_mp: 200
        units:
          r1: {name: Red 1, fp: 7.5, hex: "1012", world: redgate, arm: aerospace}
      blue:
        units:
          b1: {name: Blue 1, fp: 9, hex: "1013", world: bluegate, arm: naval, mobility: warship, hulls: [{name: Resolute, fp: 5}]}
  orders:
    red: [{attack: Bluegate, in: space, with: Red 1}]
  standing: {red: {salvage_use: bank}, blue: {salvage_use: bank}}
  dice:
    - {purpose: space combat, role: red, roll: 7}
    - {purpose: space combat, role: blue, roll: 4}
    - {purpose: warship survival, roll: 4}
  expect:
    events:
      - {kind: battle, to: public, notes: {$has: [{what: hull hit, name: Resolute, fp: 2, escort_fp: 4}]}}
    state:
      factions: {blue: {units: {b1: {mobility: warship, hulls: [{fp: 2.25}]}}}}

- id: warship-screened
  rule: fgc.naval.survival
  about: On a 6 the escorts are hit first.
  state:
    factions:
      red:
        permanent_mp: 200
        units:
          r1: {name: Red 1, fp: 7.5, hex: "1012", world: redgate, arm: aerospace}
      blue:
        units:
          b1: {name: Blue 1, fp: 9, hex: "1013", world: bluegate, arm: naval, mobility: warship, hulls: [{name: Resolute, fp: 5}]}
  orders:
    red: [{attack: Bluegate, in: space, with: Red 1}]
  dice:
    - {purpose: space combat, role: red, roll: 7}
    - {purpose: space combat, role: blue, roll: 4}
    - {purpose: warship survival, roll: 6}
  expect:
    events:
      - {kind: battle, to: public, notes: {$has: [{what: hull screened, fp: 5, escort_fp: 1}]}}

- id: escorts-outlive-their-ship
  rule: fgc.naval.survival
  about: What is left of the flotilla becomes a transported unit.
  state:
    factions:
      red:
        permanent_mp: 200
        units:
          r1: {name: Red 1, fp: 12.5, hex: "1012", world: redgate, arm: aerospace}
      blue:
        units:
          b1: {name: Blue 1, fp: 6, hex: "1013", world: bluegate, arm: naval, mobility: warship, hulls: [{name: Resolute, fp: 4}]}
  orders:
    red: [{attack: Bluegate, in: space, with: Red 1}]
  standing: {red: {salvage_use: bank}, blue: {salvage_use: bank}}
  dice:
    - {purpose: space combat, role: red, roll: 7}
    - {purpose: space combat, role: blue, roll: 4}
    - {purpose: warship survival, roll: 3}
  expect:
    state:
      factions: {blue: {units: {b1: {name: Blue 1 Survivors, mobility: transported, hulls: [], fp: 1.5, full_fp: 2}}}}

- id: fuel-hit
  rule: fgc.combat.crit-aero
  about: A fuel hit and a 10 destroy the largest ship.
  state:
    factions:
      red:
        permanent_mp: 200
        units:
          r1: {name: Red 1, fp: 4, hex: "1012", world: redgate, arm: aerospace}
      blue:
        units:
          b1: {name: Blue 1, fp: 12, hex: "1013", world: bluegate, arm: naval, mobility: warship, hulls: [{name: Small, fp: 2}, {name: Large, fp: 5}]}
  orders:
    red: [{attack: Bluegate, in: space, with: Red 1}]
  dice:
    - {purpose: space combat, role: red, roll: 8}
    - {purpose: space combat, role: blue, roll: 4}
    - {purpose: space critical check, roll: 8}
    - {purpose: space critical event, roll: 10}
    - {purpose: warship survival, roll: 8}
    - {purpose: fuel hit, roll: 10}
  expect:
    state:
      factions: {blue: {units: {b1: {hulls: [{name: Small}]}}}}

- id: nobody-to-board-with
  rule: fgc.combat.crit-aero
  about: Without boarders, a boarding event doubles the damage.
  state:
    factions:
      red:
        permanent_mp: 200
        units:
          r1: {name: Red 1, fp: 4, hex: "1012", world: redgate, arm: aerospace}
      blue:
        units:
          b1: {name: Blue 1, fp: 12, hex: "1013", world: bluegate, arm: naval, mobility: warship, hulls: [{name: Resolute, fp: 5}]}
  orders:
    red: [{attack: Bluegate, in: space, with: Red 1}]
  dice:
    - {purpose: space combat, role: red, roll: 8}
    - {purpose: space combat, role: blue, roll: 4}
    - {purpose: space critical check, roll: 8}
    - {purpose: space critical event, roll: 12}
  expect:
    events:
      - {kind: battle, to: public, exchanges: [{volleys: [{dealt: 4}, {lost: 4}]}]}

- id: boarding-takes-a-ship
  rule: [fgc.combat.boarding, fgc.fp.marines]
  about: Marines who overcome the crew bring the ship home.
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
    - {purpose: space combat, role: red, roll: 8}
    - {purpose: space combat, role: blue, roll: 4}
    - {purpose: space critical check, roll: 8}
    - {purpose: space critical event, roll: 11}
    - {purpose: warship survival, roll: 8}
    - {purpose: boarding combat, roll: 7}
  expect:
    state:
      factions:
        red: {units: {$has: [{name: Resolute, fp: 5, mobility: warship, world: redgate}]}}
        blue: {units: {b1: {hulls: []}}}

- id: boarding-repelled
  rule: fgc.combat.boarding
  about: Clan shuttles count half a point each, against the crew and its marines.
  state:
    factions:
      red:
        permanent_mp: 200
        units:
          r1: {name: Red 1, fp: 4, hex: "1012", world: redgate, arm: aerospace, tech: clan, shuttles: 4}
      blue:
        units:
          b1: {name: Blue 1, fp: 12, hex: "1013", world: bluegate, arm: naval, mobility: warship, hulls: [{name: Resolute, fp: 5}]}
          b2: {name: Blue 2, fp: 2, hex: "1013", world: bluegate, arm: marine}
  orders:
    red: [{attack: Bluegate, in: space, with: Red 1}]
  dice:
    - {purpose: space combat, role: red, roll: 8}
    - {purpose: space combat, role: blue, roll: 4}
    - {purpose: space critical check, roll: 8}
    - {purpose: space critical event, roll: 11}
    - {purpose: boarding combat, roll: 7}
  expect:
    events:
      - {kind: battle, to: public, exchanges: [{}, {arena: boarding, volleys: [{fp: 2}, {fp: 3}]}], notes: {$has: [{what: boarders repelled}]}}

- id: interdiction-turns-transports-back
  rule: fgc.order.defensive-interdiction
  about: Unescorted troops do not try to land past fighters.
  state:
    factions:
      red:
        permanent_mp: 200
        units:
          r1: {name: Red 1, fp: 20, hex: "1012", world: redgate}
      blue:
        units:
          b1: {name: Blue 1, fp: 1, hex: "1013", world: bluegate, arm: aerospace}
  orders:
    red: [{invade: Bluegate, with: Red 1}]
  expect:
    outcomes: {red: [failed]}
    events:
      - {kind: mission, to: red, why: barred, words: ~Send an escort}
    state:
      hexes: {"1013": {worlds: {bluegate: {owner: blue}}}}
      factions: {red: {units: {r1: {world: redgate, fp: 20}}}}
    no_events: [{to: public, words: ~Blue 1}]

- id: interdiction-breaks-at-a-quarter
  rule: [fgc.order.defensive-interdiction, fgc.combat.rounds]
  about: Damage adds up over rounds, and troops land the round after it reaches 25%.
  state:
    factions:
      red:
        permanent_mp: 200
        units:
          r1: {name: Red 1, fp: 10, hex: "1012", world: redgate}
          r2: {name: Red 2, fp: 10, hex: "1012", world: redgate, arm: aerospace}
      blue:
        units:
          b1: {name: Blue 1, fp: 12, hex: "1013", world: bluegate, arm: aerospace}
  orders:
    red: [{invade: Bluegate, with: [Red 1, Red 2], battle_plan: land}]
  dice:
    - {purpose: space combat, roll: 4}
    - {purpose: space combat, role: red, round: 2, roll: 5}
  expect:
    events:
      - {kind: battle, to: public, exchanges: {$count: 2}, notes: {$has: [{what: interdiction broken, round: 2}, {what: lands, round: 3}]}}
    state:
      hexes: {"1013": {worlds: {bluegate: {owner: red}}}}
      factions: {blue: {units: {b1: {world: bluefield}}}}

- id: interdiction-waived
  rule: fgc.order.defensive-interdiction
  about: Fighters told not to interdict let the troops land.
  state:
    factions:
      red:
        permanent_mp: 200
        units:
          r1: {name: Red 1, fp: 20, hex: "1012", world: redgate}
      blue:
        units:
          b1: {name: Blue 1, fp: 1, hex: "1013", world: bluegate, arm: aerospace}
  orders:
    red: [{invade: Bluegate, with: Red 1}]
  standing: {blue: {interdict: false}}
  expect:
    state:
      hexes: {"1013": {worlds: {bluegate: {owner: red}}}}

- id: transports-force-a-landing
  rule: fgc.order.break-interdiction
  about: Transports roll at +2 and the interdictor at -2, on a table where low is good.
  state:
    factions:
      red:
        permanent_mp: 200
        units:
          r1: {name: Red 1, fp: 20, hex: "1012", world: redgate}
      blue:
        units:
          b1: {name: Blue 1, fp: 4, hex: "1013", world: bluegate, arm: aerospace}
  orders:
    red: [{invade: Bluegate, with: Red 1, break_attempts: 1}]
  dice:
    - {purpose: interdiction combat, roll: 7}
  expect:
    events:
      - {kind: battle, to: public, exchanges: [{volleys: [{total: 9, dealt: 2}, {total: 5, dealt: 1.25}], arena: interdiction}]}
    state:
      hexes: {"1013": {worlds: {bluegate: {owner: red}}}}

- id: transports-give-up
  rule: fgc.order.break-interdiction
  about: They turn back once their attempts are used.
  state:
    factions:
      red:
        permanent_mp: 200
        units:
          r1: {name: Red 1, fp: 20, hex: "1012", world: redgate}
      blue:
        units:
          b1: {name: Blue 1, fp: 4, hex: "1013", world: bluegate, arm: aerospace}
  orders:
    red: [{invade: Bluegate, with: Red 1, break_attempts: 2}]
  dice:
    - {purpose: interdiction combat, roll: 11}
  expect:
    events:
      - {kind: battle, to: public, exchanges: {$count: 2}}
    outcomes: {red: [failed]}

- id: pirates-skip-the-interdiction
  rule: fgc.combat.battle
  about: A battle entered by a pirate point meets only the troops.
  state:
    factions:
      red:
        permanent_mp: 200
        units:
          r1: {name: Red 1, fp: 10, hex: "1012", world: redgate}
      blue:
        units:
          b1: {name: Blue 1, fp: 10, hex: "1013", world: bluegate}
          b2: {name: Blue 2, fp: 10, hex: "1013", world: bluegate, arm: aerospace}
  orders:
    red: [{attack: Bluegate, in: ground, with: Red 1, pirate: true}]
  dice:
    - {purpose: pirate transit, roll: 9}
    - {purpose: ground combat, roll: 7}
  expect:
    events:
      - {kind: battle, to: public, exchanges: [{volleys: [{fp: 10}, {fp: 10}], arena: ground, round: 1}]}

- id: fighters-support-the-troops
  rule: fgc.order.ground-support
  about: With space clear, fighters add their FP on the ground. WarShips do not.
  state:
    factions:
      red:
        permanent_mp: 200
        units:
          r1: {name: Red 1, fp: 10, hex: "1012", world: redgate}
          r2: {name: Red 2, fp: 5, hex: "1012", world: redgate, arm: aerospace}
          r3: {name: Red 3, fp: 9, hex: "1012", world: redgate, arm: naval, mobility: warship, hulls: [{name: Resolute, fp: 5}]}
      blue:
        units:
          b1: {name: Blue 1, fp: 10, hex: "1013", world: bluegate}
  orders:
    red: [{attack: Bluegate, in: ground, with: [Red 1, Red 2, Red 3]}]
  dice:
    - {purpose: ground combat, roll: 7}
  expect:
    events:
      - {kind: battle, to: public, exchanges: [{volleys: [{fp: 15}, {fp: 10}]}]}

- id: fighters-held-back
  rule: fgc.order.ground-support
  about: They stay out of it when told to.
  state:
    factions:
      red:
        permanent_mp: 200
        units:
          r1: {name: Red 1, fp: 10, hex: "1012", world: redgate}
          r2: {name: Red 2, fp: 5, hex: "1012", world: redgate, arm: aerospace}
      blue:
        units:
          b1: {name: Blue 1, fp: 10, hex: "1013", world: bluegate}
  orders:
    red: [{attack: Bluegate, in: ground, with: [Red 1, Red 2], ground_support: never}]
  dice:
    - {purpose: ground combat, roll: 7}
  expect:
    events:
      - {kind: battle, to: public, exchanges: [{volleys: [{fp: 10}, {fp: 10}]}]}

- id: pursuit-traps-the-routed
  rule: [fgc.order.offensive-interdiction, fgc.combat.surrender]
  about: A routed garrison that fails to break out surrenders.
  tables: {combat: {resolution: {damage: {12: 20}}}}
  state:
    factions:
      red:
        permanent_mp: 200
        units:
          r1: {name: Red 1, fp: 30, hex: "1012", world: redgate}
          r2: {name: Red 2, fp: 8, hex: "1012", world: redgate, arm: aerospace}
      blue:
        units:
          b1: {name: Blue 1, fp: 20, hex: "1013", world: bluegate}
  orders:
    red: [{invade: Bluegate, with: [Red 1, Red 2], pursue: true, ground_support: never}]
  dice:
    - {purpose: ground combat, role: red, roll: 12}
    - {purpose: ground combat, role: blue, roll: 4}
    - {purpose: ground critical check, roll: 2}
    - {purpose: interdiction combat, roll: 12}
  expect:
    events:
      - {kind: battle, to: public, notes: {$has: [{what: pursues}, {what: surrenders}]}}
    state:
      factions: {blue: {units: {b1: absent}}}
      hexes: {"1013": {worlds: {bluegate: {owner: red}}}}

- id: pursuit-broken
  rule: fgc.order.offensive-interdiction
  about: A quarter of the pursuer destroyed opens the way.
  tables: {combat: {resolution: {damage: {12: 20}}}}
  state:
    factions:
      red:
        permanent_mp: 200
        units:
          r1: {name: Red 1, fp: 30, hex: "1012", world: redgate}
          r2: {name: Red 2, fp: 8, hex: "1012", world: redgate, arm: aerospace}
      blue:
        units:
          b1: {name: Blue 1, fp: 20, hex: "1013", world: bluegate}
  orders:
    red: [{invade: Bluegate, with: [Red 1, Red 2], pursue: true, ground_support: never}]
  dice:
    - {purpose: ground combat, role: red, roll: 12}
    - {purpose: ground combat, role: blue, roll: 4}
    - {purpose: ground critical check, roll: 2}
    - {purpose: interdiction combat, role: blue, roll: 2}
    - {purpose: interdiction combat, role: red, roll: 12}
  expect:
    events:
      - {kind: battle, to: public, notes: {$has: [{what: pursuit broken}]}}
    state:
      factions: {blue: {units: {b1: {world: bluefield}}}}

- id: intercepted-escort-fights-through
  rule: fgc.move.hostile
  about: An escorted force goes on unless it is routed.
  state:
    factions:
      red:
        permanent_mp: 200
        units:
          r1: {name: Red 1, fp: 2, hex: "1012", world: redgate}
          r2: {name: Red 2, fp: 4, hex: "1012", world: redgate, arm: aerospace}
      blue:
        units:
          b1: {name: Blue 1, fp: 10, hex: "1013", world: bluegate, arm: aerospace}
  orders:
    red: [{move: [Red 1, Red 2], to: "1114", via: Bluegate}]
  dice:
    - {purpose: space combat, roll: 4}
  expect:
    events:
      - {kind: battle, to: public, action: interception, result: won}
    state:
      factions: {red: {units: {r1: {hex: "1114"}}}}

- id: intercepted-transports-turn-back
  rule: [fgc.move.hostile, fgc.order.break-interdiction]
  about: Unescorted transports that fail to break the interdiction go back.
  state:
    factions:
      red:
        permanent_mp: 200
        units:
          r1: {name: Red 1, fp: 2, hex: "1012", world: redgate}
          r2: {name: Red 2, fp: 4, hex: "1012", world: redgate}
      blue:
        units:
          b1: {name: Blue 1, fp: 10, hex: "1013", world: bluegate, arm: aerospace}
  orders:
    red: [{move: [Red 1, Red 2], to: "1114", via: Bluegate}]
  dice:
    - {purpose: interdiction combat, roll: 9}
  expect:
    events:
      - {kind: battle, to: public, action: interception, result: lost}
    state:
      factions: {red: {units: {r1: {hex: "1012"}}}}

- id: a-ships-crew-leaves-no-salvage
  rule: [fgc.combat.boarding, fgc.combat.salvage]
  about: The pool holds what the ships and the boarders lost, and nothing for the notional crew.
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
    - {purpose: space combat, role: red, roll: 8}
    - {purpose: space combat, role: blue, roll: 4}
    - {purpose: space critical check, roll: 8}
    - {purpose: space critical event, roll: 11}
    - {purpose: warship survival, roll: 8}
    - {purpose: boarding combat, roll: 7}
  expect:
    events:
      - kind: battle
        to: public
        exchanges: [{volleys: [{lost: 2.5}, {lost: 2}]}, {volleys: [{lost: 0.5}, {lost: 1}]}]
        salvage: {pool: 5}
