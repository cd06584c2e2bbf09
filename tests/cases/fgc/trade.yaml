- id: trade-rp-for-mp
  rule: [fgc.econ.commerce, fgc.move.buy-mp]
  about: MP bought from a player move a unit that same turn, and the rest lapse.
  state:
    factions:
      red: {units: {r1: {name: Guards, fp: 5, hex: "1010", world: redhome}}}
      blue: {permanent_mp: 30}
  orders:
    red: [{trade: Blue Realm, give_rp: 2, get_mp: 20}, {move: Guards, to: Redgate}]
    blue: [{trade: Red Realm, give_mp: 20, get_rp: 2}]
  expect:
    outcomes: {red: [done, done], blue: [done]}
    state: {factions: {red: {rp: 0.5, permanent_mp: 0}, blue: {rp: 4.5, permanent_mp: 10}}}
    no_events: [{kind: traded, to: public}, {kind: traded, to: green}]

- id: trade-terms-differ
  rule: fgc.econ.commerce
  about: Nothing moves unless the terms match, and each side hears the other's.
  orders:
    red: [{trade: Blue Realm, give_rp: 1}]
    blue: [{trade: Red Realm, get_rp: 2}]
  expect:
    outcomes: {red: [skipped], blue: [skipped]}
    state: {factions: {red: {rp: 2.5}, blue: {rp: 2.5}}}
    events: [{kind: traded, to: blue, deal: offered, gets: 1 RP}]

- id: trade-not-covered-by-another
  rule: fgc.econ.commerce
  about: What one trade brings in cannot cover another, which fails for both sides.
  orders:
    red: [{trade: Blue Realm, get_rp: 2}, {trade: Green Realm, give_rp: 4}]
    blue: [{trade: Red Realm, give_rp: 2}]
    green: [{trade: Red Realm, get_rp: 4}]
  expect:
    outcomes: {red: [done, failed], blue: [done], green: [failed]}
    state: {factions: {red: {rp: 4.5}, green: {rp: 2}}}
    events: [{kind: traded, to: green, deal: they lack}]

- id: trade-by-priority
  rule: fgc.econ.commerce
  about: A giver who cannot cover both trades keeps the one with the lower number.
  orders:
    red: [{trade: Blue Realm, give_rp: 1}, {trade: Green Realm, give_rp: 2, priority: 1}]
    blue: [{trade: Red Realm, get_rp: 1}]
    green: [{trade: Red Realm, get_rp: 2}]
  expect:
    outcomes: {red: [failed, done]}

- id: trade-units
  rule: fgc.econ.commerce
  about: A unit changes hands where it stands, once its buyer has passage there.
  state:
    factions:
      red: {units: {r1: {name: Guards, fp: 5, skill: elite, hex: "1012", world: redgate}}}
  orders:
    red: [{trade: Blue Realm, give_units: Guards, get_rp: 2}]
    blue: [{trade: Red Realm, give_rp: 2, get_fp: 5}]
  expect:
    events: [{kind: traded, to: blue, deal: no passage}]
  then:
    - orders:
        red: [{trade: Blue Realm, give_units: Guards, get_rp: 2}, {passage: Blue Realm}]
        blue: [{trade: Red Realm, give_rp: 2, get_fp: 5}]
      expect:
        ledger: {red: {FP: {closing: 0}}, blue: {FP: {closing: 5}}}
        state: {hexes: {"1012": {contested: false}}}
        events: [{kind: traded, to: blue, words: "~Guards at Redgate"}]

- id: trade-repeats
  rule: fgc.econ.commerce
  about: A tribute goes on while both sides repeat it.
  orders:
    red: [{trade: Blue Realm, give_rp: 1, repeat: true}]
    blue: [{trade: Red Realm, get_rp: 1, repeat: true}]
  expect:
    state: {factions: {blue: {rp: 3.5}}}
  then:
    - expect: {state: {factions: {blue: {rp: 7}}}}

- id: trade-refusals
  rule: fgc.econ.commerce
  about: A trade needs another faction, and something to exchange.
  orders:
    red: [{trade: Red Realm, give_rp: 1}, {trade: Blue Realm}]
  expect:
    outcomes: {red: [refused, refused]}
