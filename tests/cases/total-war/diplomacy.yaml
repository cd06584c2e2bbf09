- id: treaty-both-sides-sign
  rule: tw.treaty.sign
  about: A treaty is free, and public unless a party says otherwise.
  orders:
    red: [{treaty: Blue Realm, kind: non-aggression}]
    blue: [{treaty: red realm, kind: Non Aggression}]
  expect:
    outcomes: {red: [done], blue: [done]}
    ledger: {red: {credits: {closing: 2800}}}
    views:
      public: {treaties: {non-aggression-blue-red: {kind: non-aggression, parties: [blue, red], signed: 2}}}
      red: {own: {chancery: {offers: {$count: 0}}}}
    events: [{kind: treaty_signed, to: public, words: ~Blue Realm and Red Realm sign a public non-aggression treaty.}]

- id: treaty-one-side-is-only-an-offer
  rule: tw.treaty.sign
  about: Only the other party hears of an offer, and can take it up on a later turn.
  orders:
    red: [{treaty: Blue Realm, kind: alliance}]
    blue: [{treaty: Red Realm, kind: trade}]
  expect:
    outcomes: {red: [under way], blue: [under way]}
    state: {treaties: {$count: 0}}
    events: [{kind: agreement_offered, to: blue, factions: [red, blue], until: 6}]
    no_events: [{kind: agreement_offered, to: public}, {kind: agreement_offered, to: green}]
    views:
      blue: {dispatches: {offers: [{kind: alliance}]}}
      green: {dispatches: {offers: []}}
  then:
    - orders: {blue: [{treaty: Red Realm, kind: alliance}], red: []}
      expect:
        outcomes: {blue: [done]}
        state: {treaties: {$count: 1, alliance-blue-red: {signed: 3}}}

- id: treaty-offer-lapses
  rule: tw.treaty.sign
  tables: {diplomacy: {offer_turns: 1}}
  orders: {red: [{treaty: Blue Realm, kind: trade}]}
  then:
    - expect: {views: {blue: {dispatches: {offers: []}}}}
    - orders: {blue: [{treaty: Red Realm, kind: trade}]}
      expect: {outcomes: {blue: [under way]}, state: {treaties: {$count: 0}}}

- id: treaty-offer-withdrawn-as-it-is-accepted
  rule: tw.treaty.sign
  orders: {red: [{treaty: Blue Realm, kind: trade}]}
  then:
    - orders: {red: [{renounce: Blue Realm}], blue: [{treaty: Red Realm, kind: trade}]}
      expect:
        outcomes: {red: [done], blue: [under way]}
        events: [{kind: envoy_report, to: red, what: withdrawn}]
        state: {treaties: {$count: 0}}

- id: treaty-secret-then-revealed
  rule: tw.treaty.sign
  about: One party's wish keeps it secret, and it takes both to reveal it.
  orders:
    red: [{treaty: Blue Realm, kind: alliance, secret: yes, at: Redgate}]
    blue: [{treaty: Red Realm, kind: alliance}]
  expect:
    state: {treaties: {alliance-blue-red: {secret: true, signed_at: [redgate]}}}
    views: {public: {treaties: {$count: 0}}, green: {treaties: {$count: 0}}, blue: {treaties: {$count: 1}}}
    events: [{kind: treaty_signed, to: red}, {kind: treaty_signed, to: blue}]
    no_events: [{kind: treaty_signed, to: public}]
  then:
    - orders: {red: [{treaty: Blue Realm, kind: alliance}], blue: []}
      expect: {views: {public: {treaties: {$count: 0}}}}
    - orders: {blue: [{treaty: Red Realm, kind: alliance}], red: []}
      expect:
        views: {public: {treaties: {$count: 1, alliance-blue-red: {signed: 2}}}}
        events: [{kind: treaty_signed, to: public, revealed: true}]

- id: treaty-refusals
  rule: tw.treaty.sign
  state: {treaties: {t: {kind: trade, parties: [red, blue]}}}
  orders:
    red:
      - {treaty: Red Realm, kind: trade}
      - {treaty: Blue Realm, kind: trade}
      - {treaty: Clan Wolf, kind: alliance}
      - {treaty: Green Realm, kind: trade, at: Bluehome}
      - {renounce: Green Realm}
      - {renounce: Blue Realm, only: alliance}
      - {treaty: Blue Realm, kind: alliance}
      - {treaty: Blue Realm, kind: alliance, secret: yes}
  expect:
    outcomes: {red: [refused, refused, refused, refused, refused, refused, refused, refused]}
    check:
      red:
        errors:
          - ~not your own
          - ~have a public trade agreement with Blue Realm already
          - ~A Clan cannot ally
          - ~Sign on a world of yours or of Green Realm
          - ~no treaty, deal or offer with Green Realm
          - ~you can renounce “trade”
          - ~More than one order uses the military alliance
          - ~More than one order uses the military alliance

- id: treaty-renounced
  rule: tw.treaty.sign
  about: A secret treaty ends in secret, and a public one in public.
  state:
    treaties:
      a: {kind: alliance, parties: [red, blue], secret: true}
      p: {kind: non-aggression, parties: [red, blue]}
      g: {kind: trade, parties: [red, green]}
  orders: {red: [{renounce: Blue Realm, only: alliance}, {renounce: Green Realm}]}
  expect:
    outcomes: {red: [done, done]}
    state: {treaties: {$count: 1, p: {kind: non-aggression}}}
    events:
      - {kind: agreement_ended, to: blue, words: ~Red Realm renounces its secret military alliance with Blue Realm.}
      - {kind: agreement_ended, to: public, factions: [red, green]}
    no_events: [{kind: agreement_ended, to: public, factions: [red, blue]}]

- id: treaty-clans-sign-freely-with-clans
  rule: tw.treaty.sign
  orders: {wolf: [{treaty: Clan Bear, kind: alliance}], bear: [{treaty: Clan Wolf, kind: alliance}]}
  expect:
    outcomes: {wolf: [done]}
    state: {factions: {wolf: {honor: 50}}}

- id: treaty-clan-with-outsider-needs-approval
  rule: tw.treaty.sign
  orders: &outsiders
    wolf: [{treaty: Blue Realm, kind: non-aggression}]
    blue: [{treaty: Clan Wolf, kind: non-aggression}]
  expect:
    check: {wolf: {warnings: [~costs Clan Wolf 10 honor]}}
    questions: {outsider-wolf-blue: {default: "no"}}
    outcomes: {wolf: [failed], blue: [failed]}
    state: {treaties: {$count: 0}, factions: {wolf: {honor: 50}}}
  then:
    - orders: *outsiders
      gm: {outsider-wolf-blue: "yes"}
      expect:
        state: {treaties: {$count: 1}}
        ledger: {wolf: {honor: {tw.treaty.sign: -10, closing: 40}}}

- id: treaty-merchant-clan-trades-but-not-with-bandits
  rule: [tw.treaty.sign, tw.treaty.trade]
  state: {factions: {wolf: {merchant: true}, green: {kind: pirate}}}
  orders:
    wolf:
      - {treaty: Blue Realm, kind: trade}
      - {invest: 1000, with: Blue Realm}
      - {treaty: Green Realm, kind: trade}
      - {invest: 1000, with: Green Realm}
      - {treaty: Red Realm, kind: non-aggression}
    blue: [{treaty: Clan Wolf, kind: trade}, {invest: 2500, with: Clan Wolf}]
    green: [{treaty: Clan Wolf, kind: trade}]
    red: [{treaty: Clan Wolf, kind: non-aggression}]
  expect:
    outcomes: {wolf: [done, done, failed, refused, failed]}
    questions: {outsider-wolf-blue: absent}
    state: {factions: {wolf: {honor: 50}}}
  then:
    - expect:
        # Wolf's base income is 5,000 from its honor and 400 from Wolfgate.
        ledger: {wolf: {credits: {tw.treaty.trade: 56}}, blue: {credits: {tw.treaty.trade: 270}}}

- id: trade-stake-pays-from-next-turn
  rule: tw.treaty.trade
  about: A full stake earns a tenth of the partner's base income, and costs the partner nothing.
  state: {factions: {red: {credits: 2200}}}
  orders:
    red: [{treaty: Green Realm, kind: trade}, {invest: 5000, with: Green Realm}]
    green: [{treaty: Red Realm, kind: trade}]
  expect:
    outcomes: {red: [done, done]}
    ledger: {red: {credits: {tw.treaty.trade: -5000, closing: 0}}}
    views: {green: {own: {chancery: {stakes: {$count: 0}}}}}
  then:
    - expect:
        check: {red: {budget: {credits: {available: 3000}}}}
        ledger:
          red: {credits: {tw.treaty.trade: 200}}
          green: {credits: {tw.treaty.trade: absent, closing: 4000}}

- id: trade-follows-the-partners-base-income
  rule: tw.treaty.trade
  about: Blue's own trade income is no part of its base, and a lost population lowers it.
  state:
    treaties: {t: {kind: trade, parties: [red, blue]}}
    factions: {red: {chancery: {stakes: {blue: 2500}}}, blue: {chancery: {stakes: {red: 5000}}}}
    hexes: {"500500": {worlds: {bluehome: {population: 5050}}}}
  expect:
    ledger: {red: {credits: {tw.treaty.trade: 90}}, blue: {credits: {tw.treaty.trade: 280}}}

- id: trade-needs-consent
  rule: tw.treaty.trade
  orders: {red: [{treaty: Blue Realm, kind: trade}, {invest: 1000, with: Blue Realm}]}
  expect:
    check: {red: {warnings: [~refunded unless]}}
    outcomes: {red: [under way, failed]}
    state: {factions: {red: {credits: 2800, chancery: {stakes: {$count: 0}}}}}

- id: trade-cap-is-per-partner
  rule: tw.treaty.trade
  state:
    treaties:
      b: {kind: trade, parties: [red, blue]}
      g: {kind: trade, parties: [red, green]}
      w: {kind: trade, parties: [wolf, bear]}
    factions: {red: {credits: 9000, chancery: {stakes: {blue: 4000, green: 4000}}}}
  orders:
    red:
      - {invest: 1001, with: Blue Realm}
      - {invest: 1000, with: Blue Realm}
      - {invest: 600, with: Green Realm}
      - {invest: 500, with: Green Realm}
      - {invest: 0, with: Green Realm}
      - {invest: 100, with: Clan Wolf}
    wolf: [{invest: 100, with: Clan Bear}]
  expect:
    outcomes: {red: [refused, done, refused, refused, refused, refused]}
    check:
      red: {errors: [~you can add 1000, ~limit is 1000, ~limit is 1000, ~more than 0, ~may not trade with outsiders]}
      wolf: {errors: [~not the merchant Clan]}
    state: {factions: {red: {chancery: {stakes: {blue: 5000, green: 4000}}}}}

- id: trade-stake-is-lost-with-the-treaty
  rule: tw.treaty.trade
  state:
    treaties: {t: {kind: trade, parties: [red, blue]}}
    factions: {red: {chancery: {stakes: {blue: 5000}}}}
  orders: {blue: [{renounce: Red Realm}]}
  expect: {ledger: {red: {credits: {tw.treaty.trade: 280}}}}
  then:
    - orders: {red: [{treaty: Blue Realm, kind: trade}], blue: [{treaty: Red Realm, kind: trade}]}
    - expect: {ledger: {red: {credits: {tw.treaty.trade: absent}}}}

- id: comstar-imposes-and-lifts
  rule: tw.comstar.sanction
  about: Sanctions start and end between turns, and the GM is asked nothing without cause.
  gm: {comstar-red: both}
  expect:
    questions: {comstar-blue: absent}
    ledger: {red: {credits: {closing: 2800}}}
    state: {factions: {red: {blackout: true, chancery: {hiring_ban: true}}}}
    events: [{kind: comstar_ruled, to: public, words: ~imposes an HPG blackout on Red Realm}]
  then:
    - gm: {comstar-red: ban}
      expect:
        questions: {comstar-red: {default: both}}
        ledger: {red: {credits: {tw.comstar.blackout: -1400}}}
        events: [{kind: comstar_ruled, words: ComStar lifts its blackout of Red Realm.}]
    - gm: {comstar-red: none}
      expect:
        ledger: {red: {credits: {tw.comstar.blackout: absent}}}
        state: {factions: {red: {blackout: false, chancery: {hiring_ban: false}}}}

- id: blackout
  rule: tw.comstar.blackout
  about: 8,000 of base income and 1,000 of trade are halved, and nothing new can be signed.
  state:
    treaties: {t: {kind: trade, parties: [red, green]}}
    factions:
      red: {blackout: true, chancery: {stakes: {green: 5000}}}
    hexes:
      "500510": {worlds: {redhome: {population: 36000}}}
      "498505": {worlds: {greenhome: {population: 50000}}}
  orders:
    red: [{treaty: Blue Realm, kind: trade}, {deal: Green Realm, pay: 5}]
    blue: [{treaty: Red Realm, kind: trade}]
  expect:
    ledger: {red: {credits: {tw.turn.income: 8000, tw.treaty.trade: 1000, closing: 4500}}}
    outcomes: {red: [refused, refused], blue: [refused]}
    check: {blue: {errors: [~Red Realm is under a ComStar blackout]}}
    state: {treaties: {$count: 1}}
