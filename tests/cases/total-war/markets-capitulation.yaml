# Green, questionable troops of these types soak nothing. The forced roll lands 60% of the damage.
- id: merc-threshold
  rule: tw.merc.capitulation
  about: Of two commands of 200 HP, the one that loses 50 does not roll. The one that loses 51 does.
  tables: &types
    combat: {results: {4: {attacker: 80, defender: 60}, 6: {attacker: 60, defender: 60}}}
    units:
      more_types:
        wall: {arm: vehicle, hp: 200, damage: 0, price: 1000, soak: 0, boards: false}
        small ram: {arm: vehicle, hp: 40, damage: 84, price: 100, soak: 0, boards: false}
        ram: {arm: vehicle, hp: 40, damage: 85, price: 100, soak: 0, boards: false}
  state:
    markets:
      contracts:
        foxes: {name: Foxes, employer: red, salary: 10, until: 9}
        hounds: {name: Hounds, employer: red, salary: 10, until: 9}
    factions:
      red:
        units:
          f1: {name: Foxes Regiment, command: foxes, world: redfield, loyalty: questionable, battalions: [{type: wall}]}
          h1: &wall {name: Hounds Regiment, command: hounds, world: redgate, loyalty: questionable, battalions: [{type: wall}]}
      blue:
        units:
          b1: &ram {name: Rams, world: redgate, loyalty: questionable, battalions: [{type: ram}]}
          b2: {name: Small Rams, world: redfield, loyalty: questionable, battalions: [{type: small ram}]}
  dice: [{purpose: assault, roll: 7}, {purpose: capitulation, roll: 26}]
  expect:
    state:
      factions: {red: {units: {f1: {battalions: [{wounds: 50}]}, h1: {battalions: [{wounds: 51}]}}}}
      markets: {contracts: {foxes: {maulings: 0, losses: 250}, hounds: {maulings: 1, losses: 255}}}
    events: [{kind: merc_wavered, to: red, command: Hounds, lost: 51, hp: 200, chance: 25, capitulated: false}]
    no_events: [{kind: merc_wavered, command: Foxes}, {kind: merc_wavered, to: blue}]
  then:
    - dice: [{purpose: assault, roll: 7}, {purpose: capitulation, roll: 51}]
      expect:
        events:
          - {kind: merc_wavered, command: Hounds, lost: 51, hp: 149, chance: 50, capitulated: false}
          - {kind: merc_wavered, command: Foxes, lost: 50, hp: 150, chance: 25}

- id: capitulation-and-release
  rule: [tw.merc.capitulation, tw.merc.parole]
  about: The whole command goes to Terra. Nothing is owed, and no one is blamed.
  tables: *types
  state: &beaten
    markets: {contracts: {hounds: {name: Hounds, employer: red, salary: 10, until: 9, losses: 500}}}
    factions:
      red:
        units:
          h1: *wall
          h2: {name: Kennel, command: hounds, world: redgate, hull: {type: union}}
          h3: {name: Leash, command: hounds, world: redhome, hull: {type: merchant}}
      blue: {units: {b1: *ram}}
  dice: &gives-up [{purpose: assault, roll: 7}, {purpose: capitulation, roll: 25}]
  expect:
    ledger: {red: {credits: {closing: 2790}}}
    state:
      factions: {red: {units: {$count: 0}}, blue: {units: {$count: 1}}}
      markets:
        contracts: {$count: 0}
        grudges: []
        hall: {hounds: {resting_until: 4, units: [{battalions: [{wounds: 0}]}, {name: Kennel}, {name: Leash}]}}
      hexes: {"500506": {worlds: {redgate: {held: {base: blue}}}}}
    events: [{kind: merc_paroled, to: blue, seized: ""}, {kind: merc_left, to: public, for_hire: 5}]
    questions: {comstar-blue: absent, merc-dispute-hounds: absent}

- id: capitulation-and-seizure
  rule: tw.merc.parole
  about: The victor takes what is in the system, and the GM answers ComStar's question with a ban.
  tables: *types
  state: *beaten
  standing: {blue: {merc_parole: seize}}
  dice: *gives-up
  gm: {comstar-blue: ban}
  expect:
    state:
      factions:
        blue:
          chancery: {hiring_ban: true}
          units:
            $has:
              - {name: Captured Hounds Regiment, command: null, at: base, battalions: [{wounds: 51}]}
              - {name: Captured Kennel, loyalty: questionable}
      markets: {hall: {hounds: {units: [{name: Leash}]}}, grudges: [{faction: blue}]}
    events: [{kind: merc_seizure, to: public}]
    questions: {comstar-blue: {text: "~seized the equipment of Hounds"}}

- id: a-clan-salvages-what-it-seizes
  rule: tw.merc.parole
  tables: *types
  state:
    markets: {contracts: {hounds: {name: Hounds, employer: red, salary: 10, until: 9}}}
    factions:
      red: {units: {h1: *wall, h2: {name: Kennel, command: hounds, world: redgate, hull: {type: union}}}}
      wolf: {units: {w1: *ram}}
  standing: {wolf: {merc_parole: seize}}
  dice: *gives-up
  expect:
    state:
      factions: {wolf: {units: {$count: 2, $has: [{name: Captured Kennel}]}}}
      markets: {hall: {$count: 1, hounds: absent}}
    events: [{kind: merc_left, for_hire: null}]

- id: capitulation-of-an-invader
  rule: tw.merc.capitulation
  about: An assault whose force gives up wins nothing, and its order still has an outcome.
  tables: *types
  state:
    markets: {contracts: {hounds: {name: Hounds, employer: red, salary: 10, until: 9, maulings: 3}}}
    factions:
      red:
        units:
          h1: *wall
          r1: {name: Ferry, world: redgate, hull: {type: union}}
          r2: {name: Tug, world: redgate, hull: {type: merchant}}
      blue: {units: {b1: {name: Rams, world: bluegate, battalions: [{type: ram}]}}}
  orders: {red: [{assault: Bluegate, with: Hounds Regiment, at: base}]}
  dice: [{purpose: assault, roll: 9}]
  expect:
    outcomes: {red: [failed]}
    events: [{kind: merc_wavered, chance: 100, capitulated: true}]
    state: {factions: {red: {carried: {$count: 0}, units: {$count: 2}}}}

- id: capitulation-chance-resets
  rule: tw.merc.capitulation
  about: A command that wipes out its enemy does not roll, and starts afresh in its next engagement.
  tables: *types
  state:
    markets: {contracts: {hounds: {name: Hounds, employer: red, salary: 10, until: 9, maulings: 2}}}
    factions:
      red: {units: {h1: {name: Hounds Regiment, command: hounds, world: redgate, loyalty: questionable, battalions: [{type: ram}, {type: ram}]}}}
      blue: {units: {b1: *ram}}
  dice: [{purpose: assault, roll: 9}]
  expect:
    no_events: [{kind: merc_wavered}]
    state:
      factions: {blue: {units: {$count: 0}}, red: {units: {h1: {battalions: {$count: 1}}}}}
      markets: {contracts: {hounds: {maulings: 0}}}

- id: battle-losses-are-compensated
  rule: tw.merc.cancel
  about: Caught by an unseen enemy in its last turn, it loses HP worth 255 and is paid half of that.
  tables: *types
  state:
    markets: {contracts: {hounds: {name: Hounds, employer: red, salary: 10, until: 2}}}
    factions: {red: {units: {h1: *wall}}, blue: {units: {b1: *ram}}}
  orders: {red: [{dismiss: Hounds}]}
  dice: [{purpose: assault, roll: 7}, {purpose: capitulation, roll: 99}]
  expect: {ledger: {red: {credits: {tw.merc.cancel: -127}}}}

- id: disguised-mercenaries-do-not-capitulate
  rule: [tw.merc.capitulation, tw.raid.framing]
  about: Their parole would name them and their employer. Blue is also waiting where they go home to.
  tables: *types
  state: &hired-raiders
    markets: {contracts: {hounds: {name: Hounds, employer: red, salary: 10, until: 9, maulings: 3}}}
    factions:
      red:
        units:
          h1: *wall
          r1: {name: Ferry, world: redgate, hull: {type: union}}
          r2: {name: Tug, world: redgate, hull: {type: merchant}}
      blue:
        units:
          b1: {name: Rams, world: bluegate, at: base, battalions: [{type: ram}, {type: ram}]}
          b2: {name: Wasp, world: redgate, at: nadir, hull: {type: avenger}}
  orders: {red: [{raid: Bluegate, for: economic disruption, at: base, with: Hounds Regiment, as: Corsairs}]}
  dice: [{purpose: raid, role: red, roll: 100}, {purpose: raid, role: base, roll: 7}, {purpose: cover, roll: 100}]
  expect: &still-hired
    events: [{kind: battle, type: raid}]
    no_events: [{kind: merc_wavered}, {kind: merc_left}]
    state: {markets: {contracts: {hounds: {employer: red}}}}

- id: raiders-who-got-away-do-not-capitulate
  rule: tw.merc.capitulation
  tables: *types
  state: *hired-raiders
  orders: {red: [{raid: Bluegate, for: economic disruption, at: base, with: Hounds Regiment}]}
  dice: [{purpose: raid, role: red, roll: 100}, {purpose: raid, role: base, roll: 7}]
  expect: *still-hired

- id: stranded-mercenaries-keep-their-cover
  rule: [tw.merc.capitulation, tw.raid.framing]
  about: Mauled by a blockade, they are still in the enemy's system when commands roll.
  tables: *types
  state:
    markets: {contracts: {hounds: {name: Hounds, employer: red, salary: 10, until: 9, maulings: 3}}}
    factions:
      red:
        units:
          h1: {name: Kennel, command: hounds, cover: ~Corsairs, world: bluegate, at: zenith, hull: {type: union}}
          h2: {name: Leash, command: hounds, world: redhome, hull: {type: merchant}}
      blue: {units: {b1: {name: Wasp, world: bluegate, at: zenith, hull: {type: avenger}}}}
  dice: [{purpose: space, roll: 7}]
  expect:
    events: [{kind: battle, defender: {factions: [~Corsairs]}}]
    no_events: [{kind: merc_wavered}, {kind: merc_left}]
