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

- id: rider-of-an-unpacked-unit-is-put-down
  rule: fgc.char.movement
  about: A unit can be gone after the fighting too.
  state:
    factions:
      red:
        rp: 50
        units: {r1: {name: Crates, fp: 4, hex: "1012", world: redgate, cargo: {kind: MF}}}
        characters: {cook: {name: Cook, hex: "1012", aboard: r1}}
  orders: {red: [{unpack: Crates}]}
  expect:
    state: {factions: {red: {units: {$count: 0}, characters: {cook: {aboard: null, hex: "1012"}}}}}
