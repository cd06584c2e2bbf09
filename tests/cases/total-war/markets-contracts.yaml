- id: contract-rolls-on
  rule: [tw.merc.hire, tw.merc.roster]
  about: The GM is asked once as the term ends. A contented command stays, until the GM says otherwise.
  state:
    markets: &ending {contracts: {hounds: {name: Hounds, employer: red, salary: 300, until: 2, losses: 401}}}
    factions: &hired
      red:
        units:
          h1: &hounds {name: Hounds Regiment, formation: Hounds, command: hounds, world: redgate, battalions: [{type: medium mech, stars: 4, wounds: 10}]}
          h2: &kennel {name: Kennel, formation: Hounds, command: hounds, world: redgate, hull: {type: union}}
  expect:
    questions: {merc-quit-hounds: {default: stay}}
    views: {blue: {markets: {contracts: {hounds: {employer: red, losses: 0}}}}, red: {markets: {contracts: {hounds: {losses: 401}}}}}
  then:
    - expect:
        questions: {merc-quit-hounds: absent}
        ledger: {red: {credits: {tw.merc.hire: -300}}}
    - gm: {merc-quit-hounds: leave}
      expect:
        ledger: {red: {credits: {tw.merc.cancel: -200}}}
        state:
          factions: {red: {units: {$count: 0}}}
          markets: {hall: {hounds: {units: [{battalions: [{wounds: 0, stars: 4}]}, {name: Kennel}], resting_until: 6}}}
    - orders: {blue: [{hire: Hounds}]}
      expect: {check: {blue: {errors: [Hounds takes no bids until turn 7.]}}}

- id: contract-binds-for-the-term
  rule: tw.merc.roster
  state:
    markets: &running {contracts: {hounds: {name: Hounds, employer: red, salary: 300, until: 4, losses: 401}}}
    factions: *hired
  gm: {merc-quit-hounds: leave}
  expect: {state: {markets: {contracts: {hounds: {employer: red}}}}}

- id: quitting-ships-put-passengers-ashore
  rule: tw.merc.roster
  about: The employer's own troops, in a mercenary dropship at a foreign jump point, are not left adrift.
  state:
    markets: *ending
    factions:
      red:
        units:
          h2: {name: Kennel, command: hounds, world: freehold, at: zenith, hull: {type: union}}
          r1: {name: Guards, world: freehold, at: zenith, battalions: [{type: light mech}]}
  gm: {merc-quit-hounds: leave}
  expect:
    state: {factions: {red: {units: {$count: 1, r1: {world: redgate, at: port}}}}}
    events: [{kind: merc_put_ashore, to: red}]

- id: dismiss-after-the-term
  rule: tw.merc.cancel
  about: It is paid for this turn and for half its losses, and is gone as the next turn opens.
  state: {markets: *ending, factions: *hired}
  orders: {red: [{dismiss: Hounds}]}
  expect:
    outcomes: {red: [done]}
    ledger: {red: {credits: {tw.merc.hire: -300, tw.merc.cancel: -200, closing: 2300}}}
    state: {factions: {red: {units: {$count: 0}}}, markets: {contracts: {$count: 0}, grudges: [], hall: {hounds: {name: Hounds}}}}
    questions: {merc-quit-hounds: absent, merc-dispute-hounds: absent}

- id: dismiss-early
  rule: tw.merc.cancel
  about: The two turns left of the term are paid too.
  state: {markets: *running, factions: *hired}
  orders: {red: [{dismiss: Hounds}]}
  expect:
    check: {red: {budget: {credits: {available: 2500, asked: 800}}}}
    ledger: {red: {credits: {tw.merc.cancel: -800}}}
    events: [{kind: merc_dismissed, term: 600, compensation: 200}]

- id: dismiss-unaffordable
  rule: tw.merc.cancel
  state:
    markets: {contracts: {hounds: {name: Hounds, employer: red, salary: 1000, until: 4}}}
    factions: *hired
  orders: {red: [{dismiss: Hounds}]}
  expect: {outcomes: {red: [skipped]}, state: {factions: {red: {units: {$count: 2}}}}}

- id: dismiss-refusals
  rule: tw.merc.cancel
  state:
    markets:
      contracts:
        a: {name: Abroad, employer: red}
        b: {name: Busy, employer: red}
        c: {name: Cornered, employer: red}
        d: {name: Distant, employer: red}
    factions:
      red:
        sightings: [{turn: 1, world: redgate, at: nadir, faction: blue, strength: 0}]
        units:
          a1: {name: A1, command: a, world: freehold, at: nadir, hull: {type: merchant}}
          b1: {name: B1, command: b, world: redfield, contact: {engagement: redfield}, battalions: [{type: light mech}]}
          c1: {name: C1, command: c, world: redgate, battalions: [{type: light mech}]}
          d1: {name: D1, command: d, world: redhome, away_until: 2, battalions: [{type: light mech}]}
  orders:
    red: [{dismiss: Abroad}, {dismiss: Busy}, {dismiss: Cornered}, {dismiss: Distant}]
    blue: [{dismiss: Abroad}]
  expect:
    check:
      red: {errors: ["~which is not yours", "~is in combat", "~where there are enemies", "~is on a mission"]}
      blue: {errors: [You employ no mercenaries.]}
    state: {markets: {contracts: {$count: 4}}}

- id: withholding-brings-a-ban
  rule: [tw.merc.dispute, tw.merc.cancel]
  state: {markets: *running, factions: *hired}
  orders: {red: [{dismiss: Hounds, withhold: true}]}
  expect:
    check: {red: {warnings: ["~Withholding 800 credits"]}}
    questions: {merc-dispute-hounds: {default: ban, blocking: false}}
    ledger: {red: {credits: {closing: 2500}}}
    state: {factions: {red: {chancery: {hiring_ban: true}}}, markets: {grudges: [{faction: red, until: 14}]}}
    events: [{kind: merc_dispute, to: public, words: "~Red Realm refused to pay what it owed"}]

- id: withholding-brings-a-rampage
  rule: tw.merc.dispute
  about: The command takes what it is owed, and halves the world's income.
  state: {markets: *running, factions: *hired}
  orders: {red: [{dismiss: Hounds, withhold: true}]}
  gm: {merc-dispute-hounds: rampage}
  expect:
    ledger: {red: {credits: {tw.merc.dispute: -800}}}
    state: {hexes: {"500506": {worlds: {redgate: {disrupted_until: 6}}}}, factions: {red: {chancery: {hiring_ban: false}}}}
  then: [{expect: {ledger: {red: {credits: {tw.turn.income: 2600}}}}}]

- id: withholding-forgiven
  rule: tw.merc.dispute
  state: {markets: *running, factions: *hired}
  orders: {red: [{dismiss: Hounds, withhold: true}]}
  gm: {merc-dispute-hounds: none}
  expect: {state: {markets: {grudges: [], contracts: {$count: 0}}}, no_events: [{kind: merc_dispute}]}

- id: unpaid-salary-is-paid-late
  rule: tw.merc.dispute
  about: Arrears are paid once they can be, but the command still leaves as its term ends.
  state:
    markets: {contracts: {hounds: {name: Hounds, employer: red, salary: 100, until: 2, arrears: 250, disputed: true}}}
    factions: *hired
  expect:
    ledger: {red: {credits: {tw.merc.hire: -100, tw.merc.dispute: -250, closing: 2450}}}
    questions: {merc-quit-hounds: {default: leave}}
    state: {markets: {contracts: {$count: 0}}}

- id: unpaid-salary-ends-in-a-rampage
  rule: tw.merc.dispute
  state:
    markets: {contracts: {hounds: {name: Hounds, employer: red, salary: 6000, until: 6}}}
    factions: *hired
  expect:
    check: {red: {warnings: [You cannot pay the upkeep of Hounds.]}}
    questions: {merc-dispute-hounds: {default: standing}}
    state:
      markets: {contracts: {hounds: {arrears: 6000, disputed: true}}, grudges: {$count: 1}}
      factions: {red: {units: {h1: {loyalty: questionable}}}}
  then:
    - expect:
        questions: {merc-dispute-hounds: {default: rampage}}
        events: [{kind: merc_rampage, to: red, worlds: [Redgate], looted: 5600}]
        state: {markets: {contracts: {$count: 0}, hall: {hounds: {name: Hounds}}}, factions: {red: {credits: 0, units: {$count: 0}}}}

- id: detaining-a-command
  rule: tw.merc.dispute
  about: It stays against its will, and ComStar hears of it. Next turn it asks again.
  state: {markets: *ending, factions: *hired}
  standing: {red: {merc_notice: detain}}
  gm: {merc-quit-hounds: leave}
  expect:
    questions: {merc-dispute-hounds: {text: "~will not let it go"}, comstar-red: {text: "~detained Hounds"}}
    state: {markets: {contracts: {hounds: {disputed: true}}, grudges: {$count: 1}}}
  then:
    - standing: {red: {merc_notice: release}}
      expect: {state: {markets: {contracts: {$count: 0}}}}

- id: a-ban-sends-commands-away
  rule: [tw.merc.dispute, tw.merc.roster]
  state:
    markets: {contracts: {hounds: {name: Hounds, employer: red, salary: 100, until: 1}}}
    factions: {red: {chancery: {hiring_ban: true}, units: {h2: *kennel}}}
  expect:
    events: [{kind: merc_left, to: public, for_hire: 3, words: "~Hounds chose to leave Red Realm"}]

- id: equip-a-command
  rule: tw.merc.expand
  about: The gift is one level below its parent and shares its loyalty. Pay rises only for the next employer.
  state:
    markets: {contracts: {hounds: {name: Hounds, employer: red, salary: 60, until: 3}}}
    factions:
      red:
        units:
          h1: {name: Hounds Regiment, formation: Hounds, command: hounds, world: redgate, loyalty: fanatical, battalions: [{type: medium mech, stars: 7}]}
          r1: {name: New Guards, world: redhome, built: 1, new_until: 2, battalions: [{type: medium mech}]}
  orders: {red: [{equip: Hounds, with: New Guards}]}
  expect:
    events: [{kind: merc_equipped, experience: veteran, loyalty: fanatical}]
    state: {factions: {red: {units: {r1: {command: hounds, loyalty: fanatical, battalions: [{stars: 4}]}}}}}
  then:
    - gm: {merc-quit-hounds: leave}
      expect:
        ledger: {red: {credits: {tw.merc.hire: -60, tw.unit.maintenance: absent}}}
        state: {factions: {red: {units: {$count: 0}}}}
    - orders: {blue: [{hire: Hounds}]}
      expect: {events: [{kind: merc_hired, bid: 500, salary: 120}]}

- id: equip-follows-the-named-regiment
  rule: tw.merc.expand
  about: A green parent's gift is green too.
  state:
    markets: *running
    factions:
      red:
        units:
          h1: *hounds
          h3: {name: Pups, command: hounds, world: redgate, loyalty: questionable, battalions: [{type: light vehicle}]}
          r1: {name: New Guards, world: redhome, built: 1, battalions: [{type: medium mech, stars: 1}]}
  orders: {red: [{equip: Pups, with: New Guards}]}
  expect: {state: {factions: {red: {units: {r1: {loyalty: questionable, battalions: [{stars: 0}]}}}}}}

- id: no-swaps-with-mercenaries
  rule: tw.merc.expand
  state:
    markets: *running
    factions:
      red:
        units:
          h1: *hounds
          h2: *kennel
          r1: {name: Old Guards, world: redgate, battalions: [{type: medium mech}]}
  orders:
    red:
      - {equip: Hounds, with: Old Guards}
      - {equip: Hounds, with: Kennel}
      - {equip: Old Guards, with: Old Guards}
      - {sell: Kennel, price: 5}
      - {join: Hounds Regiment, into: Old Guards}
  expect:
    check: {red: {errors: ["~Only production can be given", "~cannot be swapped", "~no command in your pay", "~cannot be sold or swapped", "~do not swap"]}}
