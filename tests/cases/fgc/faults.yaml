- id: unit-raids-and-is-traded
  rule: fgc.admin.orders
  state:
    factions: {red: {permanent_mp: 20, units: {r1: {name: Guards, fp: 5, hex: "1012", world: redgate}}}}
  orders: {red: [{raid: Bluegate, with: Guards}, {trade: Green Realm, give_units: Guards}]}
  expect:
    check: {red: {errors: [&both "~Guards, on lines 1 and 2", *both]}}
    outcomes: {red: [refused, refused]}

- id: stopped-move-names-the-blockade
  rule: fgc.order.blockade
  state:
    hexes: {"1013": {blockaded_by: [red]}}
    factions:
      red: {units: {r1: {name: Cordon, fp: 20, arm: naval, mobility: mobile, hex: "1013", blockading: "1013"}}}
      blue: {permanent_mp: 100, units: {b1: {name: Guards, fp: 5, hex: "1015", world: bluehome}}}
  orders: {blue: [{move: Guards, to: Bluegate}]}
  expect:
    events: [{kind: travelled, to: blue, words: ~could not pass a blockade}]
    state: {factions: {blue: {units: {b1: {world: bluefield}}}}}
