- id: undefended-world
  rule: fgc.order.invasion
  about: A world with no garrison falls on landing.
  state:
    factions:
      red:
        permanent_mp: 200
        units:
          r1: {name: Red 1, fp: 5, hex: "1012", world: redgate}
  orders:
    red: [{invade: Bluegate, with: Red 1}]
  expect:
    state:
      hexes: {"1013": {worlds: {bluegate: {owner: red}}}}
      factions: {red: {units: {r1: {world: bluegate, engaged: null}}}}
    outcomes: {red: [done]}
    events:
      - {kind: battle, to: public, text: Red Realm took Bluegate from Blue Realm without a shot fired.}

- id: unowned-world
  rule: fgc.order.invasion
  about: So does one with no owner.
  state:
    factions:
      red:
        permanent_mp: 200
        units:
          r1: {name: Red 1, fp: 5, hex: "1012", world: redgate}
  orders:
    red: [{invade: Freehold, with: Red 1}]
  expect:
    state:
      hexes: {"1113": {worlds: {freehold: {owner: red}}}}

- id: three-battles-decide
  rule: fgc.combat.invasion
  about: After three battles the side with less on the ground leaves.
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
    red: [{invade: Bluegate, with: Red 1}]
  standing: {red: {retreat_when: 100%}, blue: {retreat_when: 100%}}
  dice:
    - {purpose: ground combat, roll: 4}
    - {purpose: ground combat, role: blue, round: 1, roll: 7}
  expect:
    events:
      - {kind: battle, to: public, ground_battles: 3, notes: {$has: [{what: withdraws, why: beaten, round: 3}]}}
    state:
      hexes: {"1013": {worlds: {bluegate: {owner: red}}}}
      factions: {blue: {units: {b1: {world: bluefield}}}}

- id: three-defeats-lose
  rule: fgc.combat.invasion
  about: A side that lost all three leaves, though it is the larger.
  tables: {combat: {resolution: {damage: {4: 1, 7: 5}}}}
  state:
    factions:
      red:
        permanent_mp: 200
        units:
          r1: {name: Red 1, fp: 60, hex: "1012", world: redgate}
      blue:
        units:
          b1: {name: Blue 1, fp: 40, hex: "1013", world: bluegate}
  orders:
    red: [{invade: Bluegate, with: Red 1}]
  standing: {red: {retreat_when: 100%}, blue: {retreat_when: 100%}}
  dice:
    - {purpose: ground combat, role: red, roll: 4}
    - {purpose: ground combat, role: blue, roll: 7}
    - {purpose: ground combat, role: red, round: 3, roll: 4}
  expect:
    state:
      hexes: {"1013": {worlds: {bluegate: {owner: blue}}}}
      factions: {red: {units: {r1: {world: redgate}}}}
    outcomes: {red: [failed, done]}

- id: retreat-when
  rule: fgc.combat.invasion
  about: An invader leaves for the refuge that it named once its losses reach its limit.
  state:
    factions:
      red:
        permanent_mp: 200
        friends: [green]
        units:
          r1: {name: Red 1, fp: 20, hex: "1012", world: redgate}
      blue:
        units:
          b1: {name: Blue 1, fp: 20, hex: "1013", world: bluegate}
      green:
        friends: [red]
  orders:
    red: [{invade: Bluegate, with: Red 1, retreat_when: 15%, retreat_to: Greenhome}]
  dice:
    - {purpose: ground combat, roll: 4}
  expect:
    events:
      - {kind: battle, to: public, ground_battles: 1}
    state:
      factions: {red: {units: {r1: {world: greenhome}}}}

- id: initiative-settles-who-leaves
  rule: fgc.combat.rounds
  about: When both would fall back, the initiative's winner stays. The last winner has +1.
  state:
    factions:
      red:
        permanent_mp: 200
        units:
          r1: {name: Red 1, fp: 21, hex: "1012", world: redgate}
      blue:
        units:
          b1: {name: Blue 1, fp: 20, hex: "1013", world: bluegate}
  orders:
    red: [{invade: Bluegate, with: Red 1}]
  standing: {red: {retreat_when: 10%}, blue: {retreat_when: 10%}}
  dice:
    - {purpose: ground combat, roll: 7}
    - {purpose: initiative, roll: 7}
  expect:
    events:
      - {kind: battle, to: public, notes: {$has: [{what: initiative, factions: [red], modifier: 1}, {what: stays, factions: [red]}]}}
    state:
      hexes: {"1013": {worlds: {bluegate: {owner: red}}}}

- id: disruption-stops-the-attack
  rule: fgc.combat.disrupt-rout
  about: A disrupted invader starts no battle in the next round.
  state:
    factions:
      red:
        permanent_mp: 200
        units:
          r1: {name: Red 1, fp: 60, hex: "1012", world: redgate}
      blue:
        units:
          b1: {name: Blue 1, fp: 20, hex: "1013", world: bluegate}
  orders:
    red: [{invade: Bluegate, with: Red 1}]
  standing: {red: {retreat_when: 100%}, blue: {retreat_when: 100%}}
  dice:
    - {purpose: ground combat, roll: 4}
    - {purpose: ground combat, role: blue, round: 1, roll: 10}
    - {purpose: ground critical check, roll: 2}
  expect:
    events:
      - {kind: battle, to: public, exchanges: [{round: 1}, {round: 3}]}

- id: rout
  rule: fgc.combat.disrupt-rout
  about: A 12 sends the enemy away in the next round, however strong it is.
  state:
    factions:
      red:
        permanent_mp: 200
        units:
          r1: {name: Red 1, fp: 10, hex: "1012", world: redgate}
      blue:
        units:
          b1: {name: Blue 1, fp: 40, hex: "1013", world: bluegate}
  orders:
    red: [{invade: Bluegate, with: Red 1}]
  dice:
    - {purpose: ground combat, role: red, roll: 12}
    - {purpose: ground combat, role: blue, roll: 4}
    - {purpose: ground critical check, roll: 2}
  expect:
    events:
      - {kind: battle, to: public, notes: {$has: [{what: withdraws, why: routed, round: 2}]}}
    state:
      hexes: {"1013": {worlds: {bluegate: {owner: red}}}}

- id: both-rout
  rule: fgc.combat.disrupt-rout
  about: If both sides rout, the attacker leaves.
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
    red: [{invade: Bluegate, with: Red 1}]
  dice:
    - {purpose: ground combat, roll: 12}
    - {purpose: ground critical check, roll: 2}
  expect:
    state:
      hexes: {"1013": {worlds: {bluegate: {owner: blue}}}}
      factions: {blue: {units: {b1: {world: bluegate}}}, red: {units: {r1: {world: redgate}}}}

- id: surrender
  rule: fgc.combat.surrender
  about: A beaten force with no refuge becomes the victor's, with regular crews.
  state:
    factions:
      red:
        permanent_mp: 200
        units:
          r1: {name: Red 1, fp: 20, hex: "1012", world: redgate}
      blue:
        units:
          b1: {name: Blue 1, fp: 16, hex: "1013", world: bluegate, skill: veteran}
    hexes: {"1014": {worlds: {bluefield: {owner: null}}}}
  orders:
    red: [{invade: Bluegate, with: Red 1}]
  dice:
    - {purpose: ground combat, role: red, roll: 12}
    - {purpose: ground combat, role: blue, roll: 4}
    - {purpose: ground critical check, roll: 2}
  expect:
    events:
      - {kind: surrendered, to: blue, fp: 5.8, ransom: 2.61}
    state:
      factions:
        blue: {units: {$count: 0}}
        red:
          prisoners: {blue: 2.61}
          units: {$has: [{name: Blue 1 (captured), skill: regular, fp: 5.8, world: bluegate}]}

- id: static-units-surrender
  rule: fgc.combat.surrender
  about: Static units cannot follow a retreat. Green crews are worth a fifth of their FP.
  state:
    factions:
      red:
        permanent_mp: 200
        units:
          r1: {name: Red 1, fp: 5, hex: "1012", world: redgate}
      blue:
        units:
          b1: {name: Blue 1, fp: 5, hex: "1013", world: bluegate}
          b2: {name: Blue 2, fp: 10, hex: "1013", world: bluegate, mobility: static, skill: green}
  orders:
    red: [{invade: Bluegate, with: Red 1, prisoners: release}]
  standing: {blue: {commit: 0%}}
  expect:
    events:
      - {kind: surrendered, to: red, fp: 10, ransom: 2, held: false}
    state:
      factions: {blue: {units: {b1: {world: bluefield}, b2: absent}}, red: {prisoners: {$count: 0}}}

- id: no-surrender
  rule: fgc.combat.surrender
  about: A force that will not surrender fights until it is destroyed.
  state:
    factions:
      red:
        permanent_mp: 200
        units:
          r1: {name: Red 1, fp: 20, hex: "1012", world: redgate}
      blue:
        units:
          b1: {name: Blue 1, fp: 20, hex: "1013", world: bluegate}
    hexes: {"1014": {worlds: {bluefield: {owner: null}}}}
  orders:
    red: [{invade: Bluegate, with: Red 1}]
  standing: {blue: {surrender_when: never}}
  dice:
    - {purpose: ground combat, roll: 7}
    - {purpose: ground combat, role: red, round: 1, roll: 12}
    - {purpose: ground combat, role: blue, roll: 4}
    - {purpose: ground critical check, roll: 2}
  expect:
    no_events: [{kind: surrendered}]
    events:
      - {kind: battle, to: public, conqueror: red, notes: {$has: [{what: fights on}]}}

- id: retreat-to-orbit
  rule: fgc.combat.invasion
  about: A loser with no refuge that rules the sky goes to orbit.
  state:
    factions:
      red:
        permanent_mp: 200
        units:
          r1: {name: Red 1, fp: 20, hex: "1112"}
          r2: {name: Red 2, fp: 4, hex: "1112", arm: aerospace}
      blue:
        units:
          b1: {name: Blue 1, fp: 20, hex: "1113", world: freehold}
    hexes: {"1012": {worlds: {redgate: {owner: null}}}}
  orders:
    red: [{invade: Freehold, with: [Red 1, Red 2], ground_support: never}]
  dice:
    - {purpose: ground combat, role: red, roll: 4}
    - {purpose: ground combat, role: blue, roll: 12}
    - {purpose: ground critical check, roll: 2}
  expect:
    state:
      factions: {red: {units: {r1: {hex: "1113", world: null, engaged: null}}}}

- id: allies-defend
  rule: fgc.order.defense
  about: An ally's units join the defence, and a unit told not to defend stays out.
  state:
    factions:
      red:
        permanent_mp: 200
        units:
          r1: {name: Red 1, fp: 10, hex: "1012", world: redgate}
      blue:
        friends: [green]
        units:
          b1: {name: Blue 1, fp: 4, hex: "1013", world: bluegate}
          b2: {name: Blue 2, fp: 9, hex: "1013", world: bluegate, standing: {defend: false}}
      green:
        friends: [blue]
        units:
          g1: {name: Green 1, fp: 6, hex: "1013", world: bluegate}
  orders:
    red: [{attack: Bluegate, in: ground, with: Red 1}]
  dice:
    - {purpose: ground combat, roll: 7}
  expect:
    events:
      - {kind: battle, to: public, exchanges: [{volleys: [{role: red}, {role: blue+green, fp: 10}]}]}

- id: allies-invade-as-one
  rule: fgc.combat.coalition
  about: Allies roll once, share salvage by FP, and the larger takes the world.
  state:
    factions:
      red:
        permanent_mp: 200
        friends: [green]
        units:
          r1: {name: Red 1, fp: 30, hex: "1012", world: redgate}
      green:
        permanent_mp: 200
        friends: [red]
        units:
          g1: {name: Green 1, fp: 10, hex: "0913", world: greenhome}
      blue:
        units:
          b1: {name: Blue 1, fp: 10, hex: "1013", world: bluegate}
  orders:
    red: [{invade: Bluegate, with: Red 1}]
    green: [{invade: Bluegate, with: Green 1}]
  dice:
    - {purpose: ground combat, roll: 7}
    - {purpose: salvage, roll: 12}
  expect:
    events:
      - {kind: battle, to: public, exchanges: [{volleys: [{role: green+red, fp: 40}, {fp: 10}]}], salvage: {shares: {red: 2.81, green: 0.94}}}
    state:
      hexes: {"1013": {worlds: {bluegate: {owner: red}}}}
    outcomes: {red: [done], green: [done]}

- id: agreed-claimant
  rule: fgc.combat.coalition
  about: The world goes to the ally that all of them name.
  state:
    factions:
      red:
        permanent_mp: 200
        friends: [green]
        units:
          r1: {name: Red 1, fp: 30, hex: "1012", world: redgate}
      green:
        permanent_mp: 200
        friends: [red]
        units:
          g1: {name: Green 1, fp: 10, hex: "0913", world: greenhome}
  orders:
    red: [{invade: Bluegate, with: Red 1}]
    green: [{invade: Bluegate, with: Green 1}]
  standing: {red: {claimant: green}, green: {claimant: green}}
  expect:
    state:
      hexes: {"1013": {worlds: {bluegate: {owner: green}}}}

- id: three-sides
  rule: fgc.combat.coalition
  about: Each of three sides splits its fire by its enemies' FP, unless it names one.
  state:
    factions:
      red:
        permanent_mp: 200
        units:
          r1: {name: Red 1, fp: 20, hex: "1012", world: redgate}
      green:
        permanent_mp: 200
        units:
          g1: {name: Green 1, fp: 10, hex: "0913", world: greenhome}
      blue:
        units:
          b1: {name: Blue 1, fp: 30, hex: "1013", world: bluegate}
  orders:
    red: [{invade: Bluegate, with: Red 1}]
    green: [{invade: Bluegate, with: Green 1}]
  standing: {blue: {target_priority: red}}
  dice:
    - {purpose: ground combat, roll: 7}
  expect:
    events:
      - {kind: battle, to: public, exchanges: {$has: [{round: 1, volleys: {$has: [{role: red, dealt_to: {green: 2, blue: 6}}, {role: blue, dealt_to: {red: 12, green: absent}}]}}]}}

- id: tied-invaders-fight-on
  rule: fgc.combat.coalition
  about: Two invaders who stay level leave the world undecided.
  state:
    factions:
      red:
        permanent_mp: 200
        units:
          r1: {name: Red 1, fp: 40, hex: "1012", world: redgate}
      blue:
        permanent_mp: 200
        units:
          b1: {name: Blue 1, fp: 40, hex: "1013", world: bluegate}
  orders:
    red: [{invade: Freehold, with: Red 1}]
    blue: [{invade: Freehold, with: Blue 1}]
  standing: {red: {retreat_when: 100%}, blue: {retreat_when: 100%}}
  dice:
    - {purpose: ground combat, roll: 4}
  expect:
    state:
      hexes: {"1113": {worlds: {freehold: {owner: null}}}}
      invasions: {freehold: {ground_battles: 6}}
    outcomes: {red: [under way, done], blue: [under way, done]}

- id: invasions-trade-worlds
  rule: fgc.order.invasion
  about: Two forces that swap hexes each take what the other left.
  state:
    factions:
      red:
        permanent_mp: 200
        units:
          r1: {name: Red 1, fp: 5, hex: "1012", world: redgate}
      blue:
        permanent_mp: 200
        units:
          b1: {name: Blue 1, fp: 5, hex: "1013", world: bluegate}
  orders:
    red: [{invade: Bluegate, with: Red 1}]
    blue: [{invade: Redgate, with: Blue 1}]
  expect:
    state:
      hexes: {"1012": {worlds: {redgate: {owner: blue}}}, "1013": {worlds: {bluegate: {owner: red}}}}

- id: spill-over
  rule: fgc.combat.spill-over
  about: The battle count carries on, and salvage for all of it is paid at the end.
  tables: {combat: {rounds: 2}}
  state:
    factions:
      red:
        permanent_mp: 200
        units:
          r1: {name: Red 1, fp: 40, hex: "1012", world: redgate}
      blue:
        units:
          b1: {name: Blue 1, fp: 30, hex: "1013", world: bluegate}
  orders:
    red: [{invade: Bluegate, with: Red 1}]
  dice:
    - {purpose: ground combat, roll: 4}
  expect:
    state:
      invasions: {bluegate: {ground_battles: 2}}
      factions: {red: {units: {r1: {engaged: bluegate}}}, blue: {units: {b1: {engaged: bluegate}}}}
    events:
      - {kind: battle, to: public, result: continues, salvage: null}
    outcomes: {red: [under way]}
  then:
    - dice:
        - {purpose: ground combat, roll: 4}
      expect:
        events:
          - {kind: battle, to: public, resumed: true, ground_battles: 3, conqueror: red, salvage: {pool: 34.75}}
        state:
          invasions: {$count: 0}
          factions: {red: {units: {r1: {engaged: null}}}}

- id: fresh-forces-join
  rule: fgc.combat.spill-over
  about: Reinforcements fight from the first round of the next turn.
  tables: {combat: {rounds: 2}}
  state:
    factions:
      red:
        permanent_mp: 200
        units:
          r1: {name: Red 1, fp: 40, hex: "1012", world: redgate}
          r2: {name: Red 2, fp: 10, hex: "1012", world: redgate}
      blue:
        units:
          b1: {name: Blue 1, fp: 30, hex: "1013", world: bluegate}
  orders:
    red: [{invade: Bluegate, with: Red 1}]
  dice:
    - {purpose: ground combat, roll: 4}
  expect:
    state:
      invasions: {bluegate: {ground_battles: 2}}
      factions: {red: {units: {r1: {engaged: bluegate}}}, blue: {units: {b1: {engaged: bluegate}}}}
    events:
      - {kind: battle, to: public, result: continues, salvage: null}
    outcomes: {red: [under way]}
  then:
    - orders:
        red: [{invade: Bluegate, with: Red 2}]
      dice:
        - {purpose: ground combat, roll: 4}
      expect:
        events:
          - {kind: battle, to: public, exchanges: [{volleys: [{fp: 40.5}, {fp: 16.5}]}]}
        outcomes: {red: [done]}

- id: new-standing-orders
  rule: fgc.combat.spill-over
  about: A new standing order replaces what the invasion order chose.
  tables: {combat: {rounds: 2}}
  state:
    factions:
      red:
        permanent_mp: 200
        units:
          r1: {name: Red 1, fp: 40, hex: "1012", world: redgate}
      blue:
        units:
          b1: {name: Blue 1, fp: 30, hex: "1013", world: bluegate}
  orders:
    red: [{invade: Bluegate, with: Red 1, retreat_when: 90%}]
  dice:
    - {purpose: ground combat, roll: 4}
  expect:
    state:
      invasions: {bluegate: {ground_battles: 2}}
      factions: {red: {units: {r1: {engaged: bluegate}}}, blue: {units: {b1: {engaged: bluegate}}}}
    events:
      - {kind: battle, to: public, result: continues, salvage: null}
    outcomes: {red: [under way]}
  then:
    - standing: {red: {retreat_when: 5%}}
      expect:
        state:
          factions: {red: {units: {r1: {world: redgate}}}}

- id: withdraw
  rule: fgc.combat.spill-over
  about: An engaged force can be ordered out, without another battle.
  tables: {combat: {rounds: 2}}
  state:
    factions:
      red:
        permanent_mp: 200
        units:
          r1: {name: Red 1, fp: 40, hex: "1012", world: redgate}
      blue:
        units:
          b1: {name: Blue 1, fp: 30, hex: "1013", world: bluegate}
  orders:
    red: [{invade: Bluegate, with: Red 1}]
  dice:
    - {purpose: ground combat, roll: 4}
  expect:
    state:
      invasions: {bluegate: {ground_battles: 2}}
      factions: {red: {units: {r1: {engaged: bluegate}}}, blue: {units: {b1: {engaged: bluegate}}}}
    events:
      - {kind: battle, to: public, result: continues, salvage: null}
    outcomes: {red: [under way]}
  then:
    - orders:
        blue: [{withdraw: Bluegate, to: Bluefield}]
      expect:
        outcomes: {blue: [done]}
        state:
          hexes: {"1013": {worlds: {bluegate: {owner: red}}}}
          factions: {blue: {units: {b1: {world: bluefield, engaged: null}}}}

- id: withdraw-with-no-refuge
  rule: fgc.combat.spill-over
  about: With nowhere to go, the order fails and the force fights on.
  tables: {combat: {rounds: 2}}
  state:
    factions:
      red:
        permanent_mp: 200
        units:
          r1: {name: Red 1, fp: 40, hex: "1012", world: redgate}
      blue:
        units:
          b1: {name: Blue 1, fp: 30, hex: "1013", world: bluegate}
    hexes: {"1014": {worlds: {bluefield: {owner: null}}}}
  orders:
    red: [{invade: Bluegate, with: Red 1}]
  dice:
    - {purpose: ground combat, roll: 4}
  expect:
    state:
      invasions: {bluegate: {ground_battles: 2}}
      factions: {red: {units: {r1: {engaged: bluegate}}}, blue: {units: {b1: {engaged: bluegate}}}}
    events:
      - {kind: battle, to: public, result: continues, salvage: null}
    outcomes: {red: [under way]}
  then:
    - orders:
        blue: [{withdraw: Bluegate}]
      dice:
        - {purpose: ground combat, roll: 4}
      expect:
        outcomes: {blue: [failed]}
        events:
          - {kind: battle, to: public, ground_battles: 3}

- id: withdraw-refused
  rule: fgc.combat.spill-over
  about: The order needs an invasion to leave, and a refuge next door.
  tables: {combat: {rounds: 2}}
  state:
    factions:
      red:
        permanent_mp: 200
        units:
          r1: {name: Red 1, fp: 40, hex: "1012", world: redgate}
      blue:
        units:
          b1: {name: Blue 1, fp: 30, hex: "1013", world: bluegate}
  orders:
    red: [{invade: Bluegate, with: Red 1}]
  dice:
    - {purpose: ground combat, roll: 4}
  expect:
    state:
      invasions: {bluegate: {ground_battles: 2}}
      factions: {red: {units: {r1: {engaged: bluegate}}}, blue: {units: {b1: {engaged: bluegate}}}}
    events:
      - {kind: battle, to: public, result: continues, salvage: null}
    outcomes: {red: [under way]}
  then:
    - orders:
        blue: [{withdraw: Bluehome}, {withdraw: Bluegate, to: Bluehome}]
      expect:
        outcomes: {blue: [refused, refused]}
        check: {blue: {errors: [~You can withdraw from Bluegate, ~Choose Bluefield]}}

- id: peace-ends-an-invasion
  rule: fgc.combat.spill-over
  about: Invaders stand down when the owner becomes their ally.
  tables: {combat: {rounds: 2}}
  state:
    factions:
      red:
        permanent_mp: 200
        units:
          r1: {name: Red 1, fp: 40, hex: "1012", world: redgate}
      blue:
        units:
          b1: {name: Blue 1, fp: 30, hex: "1013", world: bluegate}
  orders:
    red: [{invade: Bluegate, with: Red 1}]
  dice:
    - {purpose: ground combat, roll: 4}
  expect:
    state:
      invasions: {bluegate: {ground_battles: 2}}
      factions: {red: {units: {r1: {engaged: bluegate}}}, blue: {units: {b1: {engaged: bluegate}}}}
    events:
      - {kind: battle, to: public, result: continues, salvage: null}
    outcomes: {red: [under way]}
  then:
    - orders:
        red: [{ally: blue}]
        blue: [{ally: red}]
      expect:
        events:
          - {kind: battle, to: public, result: called off}
        state:
          invasions: {$count: 0}
          hexes: {"1013": {worlds: {bluegate: {owner: blue}}}}
          factions: {red: {units: {r1: {engaged: null}}}}

- id: target-became-an-ally
  rule: fgc.order.invasion
  about: An invasion is called off if its target is an ally's by the time it arrives.
  state:
    factions:
      red:
        permanent_mp: 200
        units:
          r1: {name: Red 1, fp: 5, hex: "1012", world: redgate}
      blue:
        friends: [red]
  orders:
    red: [{invade: Bluegate, with: Red 1}, {ally: blue}]
  expect:
    state:
      hexes: {"1013": {worlds: {bluegate: {owner: blue}}}}
      factions: {red: {units: {r1: {world: redgate}}}}
    no_events: [{kind: battle}]

- id: stalled-landing
  rule: fgc.combat.spill-over
  about: After two turns with no ground battle the GM is asked, and can lift the interdiction.
  state:
    factions:
      red:
        permanent_mp: 200
        units:
          r1: {name: Red 1, fp: 10, hex: "1012", world: redgate}
          r2: {name: Red 2, fp: 0.25, hex: "1012", world: redgate, arm: aerospace}
      blue:
        units:
          b1: {name: Blue 1, fp: 0.25, hex: "1013", world: bluegate, arm: aerospace}
  orders:
    red: [{invade: Bluegate, with: [Red 1, Red 2]}]
  dice:
    - {purpose: space combat, roll: 4}
  expect:
    questions: {$count: 0}
  then:
    - dice:
        - {purpose: space combat, roll: 4}
      expect:
        questions:
          stalled-bluegate:
            blocking: false
            public_name: the invasion of Bluegate
            briefings: {$count: 2, red: "~The GM is deciding", blue: "~2 turns without"}
    - gm: {stalled-bluegate: land}
      dice:
        - {purpose: space combat, roll: 4}
      expect:
        state:
          hexes: {"1013": {worlds: {bluegate: {owner: red}}}}
          invasions: {$count: 0}

- id: stalled-recall
  rule: fgc.combat.spill-over
  about: The GM can instead send the invaders away.
  state:
    factions:
      red:
        permanent_mp: 200
        units:
          r1: {name: Red 1, fp: 10, hex: "1012", world: redgate}
          r2: {name: Red 2, fp: 0.25, hex: "1012", world: redgate, arm: aerospace}
      blue:
        units:
          b1: {name: Blue 1, fp: 0.25, hex: "1013", world: bluegate, arm: aerospace}
  orders:
    red: [{invade: Bluegate, with: [Red 1, Red 2]}]
  dice:
    - {purpose: space combat, roll: 4}
  expect:
    questions: {$count: 0}
  then:
    - dice:
        - {purpose: space combat, roll: 4}
      expect:
        questions: {stalled-bluegate: {blocking: false}}
    - gm: {stalled-bluegate: withdraw}
      expect:
        state:
          factions: {red: {units: {r1: {world: redgate}}}}
          invasions: {$count: 0}
