- id: deal-one-payment
  rule: tw.treaty.deals
  orders:
    red: [{deal: Blue Realm, pay: 500}]
    blue: [{deal: Red Realm, charge: 500}]
  expect:
    outcomes: {red: [done], blue: [done]}
    ledger: {red: {credits: {tw.treaty.deals: -500}}, blue: {credits: {tw.treaty.deals: 500}}}
    state: {deals: {$count: 0}}
    events: [{kind: deal_struck, to: gm, words: "~Red Realm gives 500 credits, once"}]
    no_events: [{kind: deal_struck, to: public}, {kind: instalment_made, to: public}]

- id: deal-needs-the-same-terms
  rule: tw.treaty.deals
  about: Not even a gift moves until the other side agrees to it.
  orders:
    red: [{deal: Blue Realm, pay: 500}, {deal: Green Realm, pay: 100}]
    blue: [{deal: Red Realm, charge: 600}]
  expect:
    outcomes: {red: [under way, under way], blue: [under way]}
    ledger: {red: {credits: {closing: 2800}}}
    views:
      green: {dispatches: {proposals: {$count: 1}}}
      wolf: {dispatches: {proposals: {$count: 0}}}
  then:
    - orders: {blue: [{deal: Red Realm, charge: 500}]}
      expect:
        check: {blue: {warnings: []}}
        ledger: {blue: {credits: {tw.treaty.deals: 500}}}

- id: deal-accepted-by-tag-and-paid-each-turn
  rule: tw.treaty.deals
  state:
    factions:
      blue:
        chancery:
          proposals: {d-rent: {parties: [blue, red], signed: 1, dues: {red: {credits: 300}}, instalments: 2}}
  orders: {red: [{deal: Blue Realm, accept: D-RENT}]}
  expect:
    check: {red: {warnings: [~leaves out this turn's 300 credits]}}
    ledger: {red: {credits: {tw.treaty.deals: -300}}}
    views: {blue: {dispatches: {deals: {d-rent: {instalments: 1}}}}, green: {dispatches: {deals: {$count: 0}}}}
  then:
    - expect:
        check: {red: {budget: {credits: {available: 5000}}}}
        state: {deals: {$count: 0}, factions: {red: {credits: 5000}}}
    - expect: {ledger: {red: {credits: {tw.treaty.deals: absent}}}}

- id: deal-sells-equipment-not-people
  rule: tw.treaty.deals
  about: The greenest undamaged battalions go, and reach the buyer's home world with green crews.
  state:
    treaties: {t: {kind: trade, parties: [red, blue]}}
    factions:
      red:
        units:
          r1:
            name: Redfield Foot
            world: redfield
            loyalty: fanatical
            battalions:
              - {type: standard infantry, stars: 7}
              - {type: standard infantry, wounds: 2}
              - {type: standard infantry, stars: 4}
              - {type: standard infantry}
  orders:
    red: [{deal: Blue Realm, supply: 2 standard infantry, from: Redfield, charge: 250, turns: 3}]
    blue: [{deal: Red Realm, receive: 2 Standard Infantry, pay: 250, turns: 3}]
  expect:
    ledger:
      red: {credits: {tw.treaty.deals: 250}, battalions: {tw.treaty.deals: -2}}
      blue: {battalions: {tw.treaty.deals: 2}}
    state:
      factions:
        red: {units: {r1: {battalions: [{stars: 7}, {wounds: 2}]}}}
        blue: {units: {$has: [{world: bluehome, loyalty: reliable, away_until: 0, battalions: [{stars: 0}, {stars: 0}]}]}}
    views:
      blue: {dispatches: {deals: {$has: [{dues: {red: {depot: null}}}]}}}
      red: {dispatches: {deals: {$has: [{dues: {red: {depot: redfield}}}]}}}
  then:
    - expect:
        ledger: {blue: {credits: {tw.treaty.deals: absent}}}
        state: {deals: {$has: [{instalments: 2}]}}
        events:
          - {kind: instalment_missed, to: red, reason: ~2 standard infantry}
          - {kind: instalment_missed, to: blue, defaulters: [red], reason: ""}
          - {kind: instalment_missed, to: gm}
    - orders: {blue: [{renounce: Red Realm, only: trade}]}
      expect:
        state: {deals: {$count: 0}}
        events: [{kind: agreement_ended, to: red, why: no trade}]

- id: deal-sells-only-an-empty-dropship
  rule: tw.treaty.deals
  state:
    treaties: {t: {kind: trade, parties: [red, blue]}}
    deals: {d: {parties: [red, blue], dues: {red: {goods: union}}, instalments: 2}}
    factions:
      red:
        units:
          d1: {name: Anvil, world: redhome, at: orbit, hull: {type: union}}
          d2: {name: Hammer, world: redhome, at: orbit, hull: {type: union}}
          r1: {name: Red Guards, world: redhome, at: orbit, battalions: [{type: heavy mech}]}
  expect:
    state: {factions: {blue: {units: {$has: [{world: bluehome, at: orbit, hull: {type: union}}]}}}}
  then:
    - expect:
        ledger: {red: {ships: {closing: 1}}}
        events: [{kind: instalment_missed, to: red}]

- id: deal-equipment-needs-a-trade-agreement
  rule: tw.treaty.deals
  orders:
    red: [{deal: Blue Realm, supply: heavy mech}]
    blue: [{deal: Red Realm, receive: 1 heavy mechs}]
  expect:
    check: {red: {warnings: [~needs a trade agreement]}}
    outcomes: {red: [failed], blue: [failed]}
    state: {deals: {$count: 0}}

- id: deal-money-cannot-be-passed-on-at-once
  rule: tw.treaty.deals
  about: Green's 2,000 of income cannot meet 2,500, though 1,000 reaches it in the same phase.
  state:
    deals:
      a: {parties: [red, green], dues: {red: {credits: 1000}}}
      b: {parties: [green, blue], signed: 1, dues: {green: {credits: 2500}}}
  expect:
    state: {factions: {green: {credits: 3000}}, deals: {a: absent, b: {instalments: 1}}}
  then:
    - expect: {ledger: {blue: {credits: {tw.treaty.deals: 2500}}}}

- id: deal-terms-go-to-the-gm
  rule: tw.treaty.deals
  orders:
    red: [{deal: Blue Realm, terms: Neither takes Freehold.}, {deal: Green Realm, pay: 9, terms: Throw the game}]
    blue: [{deal: Red Realm, terms: neither takes freehold}]
    green: [{deal: Red Realm, charge: 9, terms: Throw the game}]
  gm: {terms-green-red: "no"}
  expect:
    questions: {terms-blue-red: {default: "yes", text: ~either takes}}
    outcomes: {red: [done, failed]}
    ledger: {red: {credits: {closing: 2800}}}
    state: {deals: {$count: 1, $has: [{parties: [blue, red], instalments: 0}]}}

- id: deal-renounced-after-this-turns-instalment
  rule: tw.treaty.deals
  state:
    deals: {d-1: {parties: [red, blue], dues: {red: {credits: 100}}, instalments: 9}}
    treaties: {t: {kind: trade, parties: [red, blue]}}
  orders: {red: [{renounce: Blue Realm, only: d-1}]}
  expect:
    ledger: {red: {credits: {tw.treaty.deals: -100}}}
    state: {deals: {$count: 0}, treaties: {$count: 1}}
    events: [{kind: agreement_ended, to: blue, why: renounced}, {kind: agreement_ended, to: gm}]

- id: deal-with-a-clan-costs-honor
  rule: tw.treaty.deals
  orders: {wolf: [{deal: Blue Realm, charge: 100}], blue: [{deal: Clan Wolf, pay: 100}]}
  gm: {outsider-wolf-blue: "yes"}
  expect: {ledger: {wolf: {credits: {tw.treaty.deals: 100}, honor: {closing: 40}}}}

- id: deal-refusals
  rule: tw.treaty.deals
  orders:
    red:
      - {deal: Blue Realm}
      - {deal: Blue Realm, pay: 5, charge: 5}
      - {deal: Blue Realm, supply: 2 hevy mech}
      - {deal: Blue Realm, supply: 1 merchant}
      - {deal: Blue Realm, supply: 1 heavy mech line}
      - {deal: Blue Realm, receive: 6 light mech}
      - {deal: Blue Realm, pay: 5, from: Redhome}
      - {deal: Blue Realm, supply: light mech, from: Bluehome}
      - {deal: Blue Realm, accept: d-none}
      - {deal: Blue Realm, accept: d-none, pay: 5}
      - {deal: Blue Realm, pay: 5, turns: 0}
  expect:
    check:
      red:
        errors:
          - ~Add “pay”
          - ~not both
          - ~heavy mech
          - ~are dropships
          - ~sold on the market
          - ~from 1 to 5
          - ~no equipment
          - ~not your world
          - ~no offer open
          - ~leave out “pay”
          - ~“turns” should be

- id: deal-passes-over-units-in-training
  rule: [tw.treaty.deals, tw.academy.train]
  about: The cadets are greener, but the veterans' equipment goes.
  state:
    treaties: {t: {kind: trade, parties: [red, blue]}}
    deals: {d-foot: {parties: [blue, red], dues: {red: {goods: standard infantry}}}}
    works: {academies: {red: {world: redhome}}}
    factions:
      red:
        units:
          r1: {name: Cadets, world: redhome, battalions: [{type: standard infantry}]}
          r2: {name: Veterans, world: redhome, battalions: [{type: standard infantry, stars: 4}]}
  orders: {red: [{train: Cadets}]}
  expect:
    state:
      factions: {red: {units: {r1: {name: Cadets}, r2: absent}}}
      works: {academies: {red: {courses: {r1: {turns: 1}}}}}

- id: deal-goods-are-not-named-for-a-hidden-world
  rule: tw.treaty.deals
  about: Whoever fights the new unit will see its name.
  state:
    treaties: {t: {kind: trade, parties: [red, green]}}
    deals: {d-foot: {parties: [green, red], dues: {red: {goods: standard infantry}}}}
    hexes: {"498505": {worlds: {greenhome: {hidden: true}}}}
    factions: {red: {units: {r1: {name: Foot, world: redhome, battalions: [{type: standard infantry}]}}}}
  expect:
    state: {factions: {green: {units: {$has: [{name: Standard Infantry 1, world: greenhome}]}}}}
