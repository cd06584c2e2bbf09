- id: alliance-gives-sight-of-units
  rule: tw.treaty.alliance
  about: An ally sees them all. A partner in non-aggression does not, nor does the ally's ally.
  state:
    treaties:
      a: {kind: alliance, parties: [red, blue], secret: true}
      b: {kind: alliance, parties: [blue, green]}
      p: {kind: non-aggression, parties: [red, green]}
    factions:
      red: {units: {r1: &guards {name: Red Guards, world: redgate, battalions: [{type: heavy mech}]}}}
  expect:
    views:
      blue: {allied_units: {red: {r1: {world: redgate}}}}
      green: {allied_units: {red: absent}}
      public: {allied_units: {$count: 0}, treaties: {a: absent}}

- id: alliance-gives-passage-and-basing
  rule: tw.treaty.alliance
  about: Red passes Blue's picket without a shot, and lands beside its garrison.
  state:
    treaties: &allied {a: {kind: alliance, parties: [red, blue]}}
    factions:
      red:
        units: &task_force
          r1: *guards
          rd: &union {name: Anvil, world: redgate, at: orbit, hull: {type: union}}
          rj: &merchant {name: Pilgrim, world: redgate, at: zenith, hull: {type: merchant}}
      blue:
        units:
          b1: &garrison {name: Blue Guards, world: bluegate, at: base, battalions: [{type: heavy mech}]}
          bw: {name: Sentinel, world: bluegate, at: zenith, hull: {type: corvette}}
  orders: {red: [{move: Red Guards, to: Bluegate, at: base}]}
  expect:
    outcomes: {red: [done]}
    state:
      engagements: {$count: 0}
      treaties: {$count: 1}
      factions: {red: {units: {r1: {world: bluegate, at: base, battalions: [{wounds: 0}]}, rd: {hull: {wounds: 0}}}}}
      hexes: {"500504": {worlds: {bluegate: {owner: blue, held: {$count: 0}}}}}

- id: alliance-shares-fleets
  rule: tw.treaty.alliance
  state:
    treaties: *allied
    factions:
      red: {units: {r1: *guards}}
      blue:
        units:
          bd: {name: Barge, world: redgate, at: orbit, hull: {type: union}}
          bj: {name: Ferry, world: redgate, at: zenith, hull: {type: merchant}}
  orders:
    red: [{ride: Red Guards, ally: Blue Realm, to: Bluegate}]
    blue: [{move: [Barge, Ferry], to: Bluegate}]
  expect:
    outcomes: {red: [done]}
    state: {factions: {red: {units: {r1: {world: bluegate}}}}}

- id: alliance-opens-civilian-routes
  rule: tw.treaty.alliance
  about: Non-aggression does not.
  state:
    treaties: {a: {kind: alliance, parties: [red, blue]}, p: {kind: non-aggression, parties: [green, blue]}}
    factions:
      red: {units: {r1: *guards}}
      green: {units: {g1: {name: Green Guards, world: greenhome, battalions: [{type: heavy mech}]}}}
  orders:
    red: [{transport: Red Guards, to: Bluehome}]
    green: [{transport: Green Guards, to: Bluehome}]
  expect:
    outcomes: {red: [done], green: [refused]}
    state: {factions: {red: {units: {r1: {world: bluehome}}}}}

- id: blackout-stops-civilian-transport
  rule: tw.comstar.blackout
  state: {factions: {red: {blackout: true, units: {r1: *guards}}}}
  orders: {red: [{transport: Red Guards, to: Redfield}]}
  expect:
    check: {red: {errors: [~blackout]}}
    state: {factions: {red: {units: {r1: {world: redgate}}}}}

- id: betrayal-ends-everything-and-strands-units
  rule: tw.treaty.betrayal
  about: >-
    Renouncing in the same orders is no excuse. Red's troops at Bluehome have no ship and are
    outmatched, so all but the fanatics and the leader's unit defect. At Bluefield they are not.
  state: &treachery
    treaties: {a: {kind: alliance, parties: [red, blue]}, t: {kind: trade, parties: [red, blue], secret: true}}
    deals: {d: {parties: [red, blue], terms: Friends for ever, instalments: 0}}
    factions:
      red:
        leader: {name: Duke Red, world: bluehome, unit: r5}
        units:
          r1: *guards
          rd: *union
          rj: *merchant
          r2: {name: Red Levy, world: bluehome, at: city, loyalty: questionable, battalions: [{type: standard infantry}]}
          r3: {name: Red Foot, world: bluehome, at: city, battalions: [{type: standard infantry}]}
          r4: {name: Red Zealots, world: bluehome, at: city, loyalty: fanatical, battalions: [{type: standard infantry}]}
          r5: {name: Ducal Foot, world: bluehome, at: city, battalions: [{type: standard infantry}]}
          r6: {name: Red Rangers, world: bluefield, at: city, battalions: [{type: heavy mech}]}
      blue:
        units:
          b2: {name: Home Guards, world: bluehome, at: base, battalions: [{type: assault mech}, {type: assault mech}]}
  orders: &attack {red: [{assault: Bluegate, with: Red Guards}, {renounce: Blue Realm, only: alliance}]}
  expect:
    questions: {defect-red-bluehome: {default: all}, defect-red-bluefield: {default: none}, defect-red-bluegate: {default: none}}
    events:
      - {kind: agreement_ended, to: public, words: "~Red Realm attacks Blue Realm, which ends their public military alliance."}
      - {kind: agreement_ended, to: blue, what: secret trade agreement}
      - {kind: stranded_defect, to: red, units: [Red Levy, Red Foot]}
    no_events: [{kind: agreement_ended, to: public, what: ~secret}, {kind: stranded_defect, to: public}]
    ledger: {red: {battalions: {tw.treaty.betrayal: -2}}, blue: {battalions: {tw.treaty.betrayal: 2}}}
    state: {treaties: {$count: 0}, deals: {$count: 0}}

- id: betrayal-gm-chooses-who-defects
  rule: tw.treaty.betrayal
  state: *treachery
  orders: *attack
  gm: {defect-red-bluehome: questionable, defect-red-bluefield: all}
  expect:
    state:
      factions: {red: {units: {r2: absent, r3: {world: bluehome}, r6: absent}}}
      hexes: {"500502": {worlds: {bluefield: {held: {$count: 0}}}}}

- id: betrayal-of-non-aggression-strands-no-one
  rule: tw.treaty.betrayal
  state:
    treaties: {p: {kind: non-aggression, parties: [red, blue]}}
    factions: {red: {units: *task_force}}
  orders: {red: [{assault: Bluegate, with: Red Guards}]}
  expect:
    state: {treaties: {$count: 0}}
    questions: {defect-red-bluegate: absent}

- id: betrayal-by-both-sides
  rule: tw.treaty.betrayal
  state:
    treaties: *allied
    factions:
      red: {units: {r1: {name: Red Guards, world: bluefield, at: city, battalions: [{type: heavy mech}]}}}
      blue: {units: {b1: {name: Blue Guards, world: redfield, at: city, battalions: [{type: heavy mech}]}}}
  orders:
    red: [{assault: Bluefield, with: Red Guards}]
    blue: [{assault: Redfield, with: Blue Guards}]
  expect:
    questions: {defect-red-bluefield: {default: none}, defect-blue-redfield: {default: none}}

- id: secret-papers-are-found-where-they-were-signed
  rule: [tw.treaty.sign, tw.treaty.deals]
  about: Papers that name no world are at both capitals.
  state:
    treaties:
      here: {kind: alliance, parties: [green, blue], secret: true}
      away: {kind: trade, parties: [green, blue], secret: true, signed_at: [bluefield]}
      open: {kind: non-aggression, parties: [green, blue]}
      own: {kind: trade, parties: [green, red], secret: true}
    deals: {d: {parties: [blue, wolf], signed_at: [greenhome], instalments: 0, terms: Safe passage}}
    factions: {red: {units: *task_force}}
  orders: {red: [{raid: Greenhome, for: intel, with: Red Guards}]}
  dice: [{purpose: raid, roll: 1}, {purpose: papers, roll: 1}]
  expect:
    events:
      - kind: raid_made
        to: red
        spoils:
          papers:
            - a deal between Blue Realm and Clan Wolf (“Safe passage”)
            - a secret military alliance between Blue Realm and Green Realm

- id: dead-ambassador-suspends-talks
  rule: [tw.treaty.sign, tw.comstar.sanction]
  tables: {diplomacy: {ambassador_turns: 1}}
  state:
    treaties: {t: {kind: trade, parties: [green, blue]}}
    factions: {red: {units: *task_force}}
  orders:
    red: [{raid: Greenhome, for: headhunting, kill: ambassador, of: Blue Realm, with: Red Guards}]
    green: [{treaty: Blue Realm, kind: alliance}]
  dice: [{purpose: raid, roll: 1}]
  expect:
    questions: {comstar-red: {text: ~ambassador murdered on Greenhome, default: none}}
    events: [{kind: talks_suspended, to: green, factions: [blue, green], until: 3}]
    state: {treaties: {$count: 1}, factions: {green: {chancery: {offers: {$count: 0}}}}}
  then:
    - orders: &talks {green: [{treaty: Blue Realm, kind: alliance}], blue: [{treaty: Green Realm, kind: alliance}]}
      expect: {check: {blue: {errors: ["~new ambassador, until turn 4"]}}, outcomes: {green: [refused]}}
    - orders: *talks
      expect: {outcomes: {green: [done]}}

- id: comstar-hears-of-an-ares-breach
  rule: tw.comstar.sanction
  state:
    factions:
      red: {units: {rj: {name: Pilgrim, world: redgate, at: zenith, hull: {type: merchant}}}}
      blue: {units: {bd: {name: Raptor, world: bluegate, at: zenith, hull: {type: avenger}}}}
  orders: {red: [{move: Pilgrim, to: Bluegate}]}
  standing: {blue: {fire_on_jumpships: yes}}
  gm: {comstar-blue: blackout}
  expect:
    questions: {comstar-blue: {text: ~broke the Ares Conventions at Bluegate}, comstar-red: absent}
    state: {factions: {blue: {blackout: true, chancery: {hiring_ban: false}}}}

- id: flagged-name-costs-the-attack
  rule: tw.game.override
  about: The flag counts in the turn that the GM sets it, and the GM can force the roll too.
  state:
    factions: {red: {units: *task_force}, blue: {units: {b1: *garrison}}}
  orders: {red: [{assault: Bluegate, with: Red Guards, at: base}]}
  gm: {names-red: Red Guards}
  dice: [{purpose: assault, roll: 7, reason: Played at the table}]
  expect:
    events:
      - {kind: battle, to: public, words: ~Attacker's unit names −1 Score 6}
      - {kind: battle, to: public, words: ~Played at the table}

- id: split-sends-mercenaries-home
  rule: tw.game.quit
  state:
    markets: {contracts: {hounds: {name: Kell Hounds, employer: red, until: 9}}}
    factions:
      red: {units: {m1: {name: First Hounds, world: redgate, command: hounds, battalions: [{type: heavy mech}]}}}
  gm: {quit-red: split}
  dice: [{purpose: split, roll: 1}]
  expect:
    state:
      markets: {contracts: {$count: 0}, hall: {hounds: {name: Kell Hounds}}}
      factions: {blue: {units: {$count: 0}}}

- id: alliance-opens-the-academy-only-if-public
  rule: tw.treaty.alliance
  about: The host pays.
  state:
    treaties: {a: {kind: alliance, parties: [red, blue]}, s: {kind: alliance, parties: [red, green], secret: true}}
    works: {academies: {red: {world: redhome}}}
    factions:
      blue: {units: {b1: {name: Blue Cadets, world: redhome, battalions: [{type: light mech}]}}}
      green: {units: {g1: {name: Green Cadets, world: redhome, battalions: [{type: light mech}]}}}
  orders: {red: [{train: Blue Cadets}, {train: Green Cadets}]}
  expect:
    check: {red: {errors: [~public]}}
    ledger: {red: {credits: {tw.academy.train: -250}}, blue: {credits: {tw.academy.train: absent}}}
