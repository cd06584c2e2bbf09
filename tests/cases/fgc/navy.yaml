- id: blockade-begins-and-ends
  rule: fgc.order.blockade
  about: It stops others, freezes the hex's RP, and one turn of them is released when it leaves.
  state:
    factions:
      red: {units: {r1: {name: Cordon, fp: 20, arm: naval, mobility: mobile, hex: "1012"}}}
      blue:
        permanent_mp: 100
        units:
          b1: {name: Inside, fp: 5, hex: "1013", world: bluegate}
          b2: {name: Outside, fp: 5, hex: "1015", world: bluehome}
  orders: {red: [{blockade: Bluegate, with: Cordon}]}
  expect:
    outcomes: {red: [done]}
    views: {public: {hexes: {"1013": {blockaded_by: [red], contested: false}}}}
  then:
    - orders: {blue: [{move: Inside, to: Bluehome}, {move: Outside, to: Bluegate}]}
      expect:
        check: {blue: {warnings: ["~blockade of 1013", "~blockade of 1013"]}}
        ledger: {blue: {RP: {fgc.order.blockade: -0.25}}}
        state: {factions: {blue: {units: {b1: {world: bluegate}, b2: {world: bluefield}}}}}
    - orders: {red: [{move: Cordon, to: Redgate}]}
      expect: {state: {hexes: {"1013": {blockaded_by: []}}}}
    - expect: {ledger: {blue: {RP: {fgc.order.blockade: 0.25}}}}

- id: blockade-must-win-its-space
  rule: fgc.order.blockade
  about: A force that loses the battle goes home.
  state:
    factions:
      red: {units: {r1: {name: Cordon, fp: 8, arm: naval, mobility: mobile, hex: "1012"}}}
      blue: {units: {b1: {name: Guard, fp: 9, arm: aerospace, hex: "1013"}}}
  orders: {red: [{blockade: Bluegate, with: Cordon}]}
  dice: [{purpose: space combat, roll: 7}]
  expect:
    outcomes: {red: [failed]}
    state: {hexes: {"1013": {blockaded_by: []}}, factions: {red: {units: {r1: {hex: "1012"}}}}}

- id: blockade-run
  rule: fgc.order.blockade-running
  about: Caught on 6, 10 FP take 35% of 20 and deal 20% of their own. 8 turns back, and 11 is through.
  state: &sealed
    hexes: {"1013": {blockaded_by: [red]}}
    factions:
      red: {units: {r1: {name: Cordon, fp: 20, arm: naval, mobility: mobile, hex: "1013", blockading: "1013"}}}
      blue: {units: {b1: {name: Runner, fp: 10, arm: naval, mobility: mobile, hex: "1014"}}}
  orders: &runs {blue: [{move: Runner, to: Bluegate, run_blockade: yes}]}
  dice:
    - {purpose: blockade run, roll: 6}
    - {purpose: blockader damage, roll: 7}
    - {purpose: runner damage, roll: 4}
  expect:
    events: [{kind: blockade_run, to: red, through: false, damage_to_runner: 7, damage_to_blockade: 2}]
    state: {factions: {blue: {units: {b1: {fp: 3.75, hex: "1014"}}}, red: {units: {r1: {fp: 18.25}}}}}
  then:
    - orders: *runs
      dice: [{purpose: blockade run, roll: 8}]
      expect: {state: {factions: {blue: {units: {b1: {fp: 3.75, hex: "1014"}}}}}}
    - orders: *runs
      dice: [{purpose: blockade run, roll: 11}]
      expect: {outcomes: {blue: [done]}}

- id: pirate-point-past-a-blockade
  rule: [fgc.order.blockade, fgc.move.pirate]
  about: A 9 fails at -2, and the blockaders attack.
  state: *sealed
  orders: {blue: [{move: Runner, to: Bluegate, pirate: yes}]}
  dice: [{purpose: pirate transit, roll: 9}, {purpose: space combat, roll: 4}]
  expect:
    events: [{kind: pirate_transit, modifier: -2}, {kind: battle, action: interception}]

- id: a-battle-breaks-a-blockade
  rule: fgc.order.blockade
  about: An attack in space needs no run, and a routed blockade is lifted.
  state: *sealed
  orders: {blue: [{attack: "1013", with: Runner}]}
  dice:
    - {purpose: space combat, role: blue, roll: 12}
    - {purpose: space combat, role: red, roll: 4}
    - {purpose: space critical check, roll: 2}
  expect:
    state: {hexes: {"1013": {blockaded_by: []}}}

- id: commerce-disruption
  rule: fgc.order.commerce-disruption
  about: A 10 costs 1 RP now and 0.5 for three turns. The victim learns who only on a 2 or a 12.
  state: &corsair
    factions:
      red: {units: {r1: {name: Corsair, fp: 8, arm: naval, mobility: mobile, hex: "1012"}}}
      blue: {units: {b1: {name: Guard, fp: 2, arm: aerospace, hex: "1015"}}}
  orders: &preys {red: [{disrupt: Bluehome, with: Corsair}]}
  dice: [{purpose: commerce, roll: 10}, {purpose: commerce exposure, roll: 7}]
  expect:
    events: [{kind: preyed, to: blue, raider: null, lost: 1, roll: null}]
    no_events: [{kind: battle}]
    state: {factions: {red: {units: {r1: {hex: "1012"}}}}}
  then:
    - orders: *preys
      dice: [{purpose: commerce, roll: 12}, {purpose: commerce exposure, roll: 12}]
      expect:
        events: [{kind: preyed, to: blue, raider: red, lost: 2, turns: 6}]
        ledger: {blue: {RP: {fgc.order.commerce-disruption: -2.5}}}
    - expect: {ledger: {blue: {RP: {fgc.order.commerce-disruption: -1.5}}}}
    - expect: {ledger: {blue: {RP: {fgc.order.commerce-disruption: -1.5}}}}
    - expect: {ledger: {blue: {RP: {fgc.order.commerce-disruption: -1}}}}

- id: commerce-raider-caught
  rule: fgc.order.commerce-disruption
  about: A 2 halves the fleet, which must then fight two rounds.
  state: *corsair
  orders: *preys
  dice: [{purpose: commerce, roll: 2}, {purpose: space combat, roll: 4}]
  expect:
    events: [{kind: battle, exchanges: [{volleys: [{fp: 4}, {fp: 2}]}, {round: 2}]}]

- id: naval-recon
  rule: fgc.order.naval-recon
  about: A pirate entry shows everything. After a miss it turns back, or by order fights.
  state: &harbour
    factions:
      red:
        units:
          r1: {name: Eye, fp: 1, arm: naval, mobility: mobile, hex: "1012"}
          r2: {name: Fist, fp: 10, arm: naval, mobility: mobile, hex: "1012"}
      blue:
        units:
          b1: {name: Flagship, fp: 4, arm: naval, mobility: mobile, hex: "1013"}
          b2: {name: Screen, fp: 6, arm: aerospace, hex: "1013"}
          b3: {name: Wall, fp: 7, hex: "1013", world: bluegate}
  orders: {red: [{recon: Bluegate, with: Eye}]}
  dice: [{purpose: pirate transit, roll: 7}]
  expect:
    outcomes: {red: [failed]}
    no_events: [{kind: battle}, {kind: reconnaissance}]
  then:
    - orders: {red: [{recon: Bluegate, with: Fist, on_failed_pirate: press on}]}
      dice: [{purpose: pirate transit, roll: 7}, {purpose: space combat, roll: 4}]
      expect: {state: {factions: {red: {sightings: [{units: [Flagship, Screen]}]}}}}
    - orders: {red: [{recon: Bluegate, with: Eye}]}
      dice: [{purpose: pirate transit, roll: 8}]
      expect:
        events: [{kind: reconnaissance, forces: [{units: [Flagship, Screen]}, {fp: 7}]}]
        no_events: [{to: blue, kind: intruders}, {kind: battle}]

- id: planned-strike
  rule: fgc.order.planned-naval
  about: With another force's recon it meets one formation alone. A missed entry meets them all.
  state: *harbour
  orders: {red: [{strike: Bluegate, with: Fist, target: flagship}]}
  dice: [{purpose: pirate transit, roll: 8}]
  expect:
    outcomes: {red: [skipped]}
    check: {red: {warnings: ["~called off unless"]}}
  then:
    - orders: {red: [{recon: Bluegate, with: Eye}, {strike: Bluegate, with: Fist, target: flagship, commit: 50%}]}
      dice: [{purpose: pirate transit, roll: 8}, {purpose: space combat, roll: 4}]
      expect: {events: [{kind: battle, aims: [strike], exchanges: [{volleys: [{fp: 5}, {fp: 4}]}]}]}
    - orders: {red: [{strike: Bluegate, with: Fist, target: flagship}]}
      dice: [{purpose: pirate transit, roll: 7}, {purpose: space combat, roll: 4}]
      expect: {events: [{kind: battle, aims: [], exchanges: [{volleys: [{}, {fp: 9.08}]}]}]}

- id: a-wreck-is-left
  rule: fgc.naval.wreck
  about: On 10 a lost WarShip can be recovered, and is then no part of the salvage.
  state: &duel
    factions:
      red: {units: {r1: {name: Fist, fp: 30, arm: naval, mobility: mobile, hex: "1012"}}}
      blue:
        units:
          b1: {name: Target, fp: 6, arm: naval, mobility: warship, hex: "1013", hulls: [{name: Target, fp: 4, design: Lola}]}
  orders: &battle {red: [{attack: "1013", with: Fist}]}
  dice: [{purpose: space combat, roll: 7}, {purpose: wreck, roll: 10}]
  expect:
    events: [{kind: battle, salvage: {pool: 4.5}, words: "~left a wreck"}]
    views:
      blue: {wrecks: {$has: [{name: Target, hull_fp: 4, flotilla_fp: 6, hex: "1013"}]}}
      green: {wrecks: {$count: 0}}

- id: a-total-loss
  rule: fgc.naval.wreck
  about: On 9 nothing is left.
  state: *duel
  orders: *battle
  dice: [{purpose: space combat, roll: 7}, {purpose: wreck, roll: 9}]
  expect:
    state: {wrecks: {$count: 0}}

- id: scuttled-in-combat
  rule: fgc.naval.scuttle-combat
  about: The flotilla is gone before a shot, its commander lives, and the wreck is sure.
  state: *duel
  orders:
    red: [{attack: "1013", with: Fist}]
    blue: [{character: Captain Ahab, commands: Target}]
  standing: {blue: {scuttle_when: outnumbered}}
  expect:
    events: [{kind: battle, exchanges: [], salvage: null, words: "~Target was scuttled"}]
    state:
      wrecks: {$count: 1}
      factions: {blue: {units: {$count: 0}, characters: {$has: [{name: Captain Ahab, held_by: null}]}}}

- id: wreck-recovery
  rule: [fgc.naval.recovery, fgc.naval.recovery-stages]
  about: An 8 FP hull of a 12 FP flotilla moves for 4 RP, fights for 8 and gives MP for 12.
  state: &yard
    wrecks: {w1: {hex: "1012", name: Phoenix, mobility: lfb warship, hull_fp: 8, flotilla_fp: 12}}
    hexes: {"1012": {worlds: {redgate: {improvements: [{kind: SY}]}}}}
    factions:
      red: {rp: 20}
      blue: {permanent_mp: 20, units: {b1: {name: Raider, fp: 2, arm: naval, mobility: mobile, hex: "1012"}, b2: {name: Host, fp: 5, hex: "1013", world: bluegate}}}
  orders: {red: [{recover: Phoenix, fp: 3}], blue: [{recover: Phoenix}]}
  expect:
    check: {blue: {errors: ["~friendly and uncontested"]}}
    events: [{kind: wreck_work, moves_at: 4, fights_at: 8, full_at: 12}]
    state: {wrecks: {w1: {restored: 3}}}
  then:
    - orders: {red: [{recover: Phoenix, fp: 1}]}
      expect: {state: {wrecks: {$count: 0}, factions: {red: {units: {$has: [{fp: 4, full_fp: 12}]}}}}}
    - orders: {red: [{attack: "1012", with: Phoenix}, {recover: Phoenix, fp: 4}], blue: [{attack: "1012", with: Raider}]}
      expect:
        outcomes: {red: [refused, done]}
        events: [{kind: battle, result: unopposed}]
        ledger: {red: {RP: {fgc.naval.recovery: -4}}}
    - orders: {red: [{recover: Phoenix}], blue: [{attack: "1012", with: Raider}]}
      dice: [{purpose: space combat, role: blue, roll: 4}, {purpose: space combat, role: red, roll: 4}]
      expect:
        check: {red: {budget: {MP: {available: 0}, RP: {asked: 4}}}}
        events: [{kind: battle, result: lost}]
    - orders: {red: [{recover: Phoenix}]}
      expect: {state: {factions: {red: {units: {$has: [{fp: 12, recovering: false}]}}}}}
    - expect: {check: {red: {budget: {MP: {available: 48}}}}}

- id: a-captor-inherits-a-wreck
  rule: fgc.naval.recovery
  about: The work goes on from where its last owner left it.
  state: *yard
  orders: {red: [{recover: Phoenix, fp: 3}]}
  then:
    - orders: {blue: [{invade: Redgate, with: Host}]}
    - orders: {blue: [{recover: Phoenix, fp: 1}]}
      expect: {state: {factions: {blue: {units: {$has: [{name: Phoenix, fp: 4}]}}}}}

- id: scuttling-a-wreck
  rule: fgc.naval.scuttle-wreck
  about: It takes a space force there, and a 9.
  state: *yard
  orders: {blue: [{scuttle: Phoenix}], red: [{scuttle: Phoenix}]}
  dice: [{purpose: scuttling, roll: 8}]
  expect:
    events: [{kind: wreck_work, to: blue, what: withstood}, {kind: wreck_work, to: red, what: no force}]
  then:
    - orders: {blue: [{scuttle: Phoenix}], red: [{recover: Phoenix}]}
      dice: [{purpose: scuttling, roll: 9}]
      expect:
        state: {wrecks: {$count: 0}}
        ledger: {red: {RP: {fgc.naval.recovery: 0}}}

- id: a-strike-with-no-target
  rule: fgc.order.planned-naval
  about: It fails, and no one learns that it came.
  state: *harbour
  orders: {red: [{recon: Bluegate, with: Eye}, {strike: Bluegate, with: Fist, target: Flagshop}]}
  dice: [{purpose: pirate transit, roll: 8}]
  expect:
    outcomes: {red: [done, failed]}
    events: [{kind: sortie, words: "~No enemy of that name"}]
    no_events: [{kind: battle}]
    state: {factions: {red: {units: {r2: {hex: "1012"}}}}}

- id: a-strike-on-a-reserve
  rule: [fgc.order.planned-naval, fgc.move.defensive-reserve]
  about: A free reserve order for its own hex does not hide a ship.
  state: *harbour
  orders:
    red: [{recon: Bluegate, with: Eye}, {strike: Bluegate, with: Fist, target: Flagship}]
    blue: [{reserve: Flagship, for: Bluegate}]
  dice: [{purpose: pirate transit, roll: 8}, {purpose: space combat, roll: 4}]
  expect: {events: [{kind: battle, exchanges: [{volleys: [{fp: 10}, {fp: 4}]}]}]}

- id: winning-a-fight-is-not-the-mission
  rule: [fgc.order.commerce-disruption, fgc.order.naval-recon]
  about: A raider that was caught has failed, and a scout that had to fight has seen only a part.
  state: *harbour
  orders: {red: [{disrupt: Bluehome, with: Eye}, {recon: Bluegate, with: Fist, on_failed_pirate: press on}]}
  dice:
    - {purpose: commerce, roll: 2}
    - {purpose: pirate transit, roll: 7}
    - {purpose: space combat, role: red, roll: 7}
    - {purpose: space combat, role: blue, roll: 4}
  standing: {blue: {engage_transit: never}}
  expect: {outcomes: {red: [failed, partly done]}}

- id: whose-aim-it-was
  rule: fgc.order.blockade
  about: With two attackers, the account does not put one's aim down to both.
  state:
    factions:
      red: {units: {r1: {name: Cordon, fp: 8, arm: naval, mobility: mobile, hex: "1012"}}}
      green: {units: {g1: {name: Rover, fp: 8, arm: naval, mobility: mobile, hex: "0913"}}}
  orders: {red: [{blockade: Bluegate, with: Cordon}], green: [{attack: "1013", with: Rover}]}
  expect: {events: [{kind: battle, words: "~One force had come to blockade the hex."}]}

- id: a-blockade-over-a-scuttled-ship
  rule: [fgc.order.blockade, fgc.naval.scuttle-combat]
  about: The account does not say that the hex was empty.
  state: *duel
  orders: {red: [{blockade: Bluegate, with: Fist}]}
  standing: {blue: {scuttle_when: at once}}
  expect: {events: [{kind: battle, words: "~and left no one to fight. The attackers had come to blockade"}]}
