- id: one-order-or-three
  rule: tw.factory.output
  about: One order for three battalions costs and gives what three orders for one do.
  state:
    turn: 4
    factions: {red: {credits: 50000}, blue: {credits: 50000}}
    hexes:
      "500508": {worlds: {redfield: &plant {factories: {f: {size: 3, lines: [&line {product: heavy mech}, *line, *line]}}}}}
      "500502": {worlds: {bluefield: *plant}}
  orders:
    red: [{build: heavy mech, count: 3, name: Uhlans}]
    blue: [&one {build: heavy mech, count: 1, name: Uhlans}, *one, *one]
  expect:
    outcomes: {red: [done], blue: [done, done, done]}
    ledger:
      red: &paid {credits: {tw.factory.output: -4200}, battalions: {closing: 3}}
      blue: *paid
    state:
      factions:
        red: &got {units: {$count: 1, $has: [{name: Uhlans, battalions: {$count: 3}}]}}
        blue: *got

- id: unit-raids-and-is-sold
  rule: tw.move.fleet
  state:
    factions:
      red:
        units:
          r1: {name: Guards, world: redgate, battalions: [{type: heavy mech}]}
          s1: {name: Ox, world: redgate, hull: {type: overlord}}
          s2: {name: Argo, world: redgate, at: zenith, hull: {type: merchant}}
  orders: {red: [{raid: Bluegate, for: smash and grab, with: Guards}, {sell: Guards, price: 900}]}
  expect:
    check: {red: {errors: [&both "~Guards, on lines 1 and 2", *both]}}
    outcomes: {red: [refused, refused]}

- id: stopped-move-names-the-blockade
  rule: tw.move.civilian-blockade
  state:
    factions:
      red: {units: {r1: {name: Guards, world: redfield, battalions: [{type: heavy mech}]}}}
      blue:
        units:
          b1: {name: Wasp, world: redgate, at: zenith, hull: {type: avenger}}
          b2: {name: Hornet, world: redgate, at: nadir, hull: {type: avenger}}
  orders: {red: [{transport: Guards, to: Redgate}]}
  expect:
    outcomes: {red: [failed]}
    events: [{kind: whereabouts, to: red, words: ~An enemy blockade stopped}]

- id: carried-order-for-a-lost-unit
  rule: tw.move.fleet
  about: An old order for a unit that no longer exists is a warning, and the turn goes on.
  state:
    factions:
      red:
        carried: {c-1: {summary: Move Ghosts to Redgate, order: {move: r9, to: redgate}}}
  expect:
    check: {red: {errors: [], warnings: ["~“Move Ghosts to Redgate” ends"]}}
    outcomes: {red: [skipped]}
    state: {factions: {red: {carried: {$count: 0}}}}

- id: trainee-that-is-merged-leaves-no-course
  rule: tw.academy.train
  state:
    works: {academies: {red: {world: redhome}}}
    factions:
      red:
        units:
          r1: {name: Cadets, world: redhome, battalions: [{type: light mech}]}
          r2: {name: Guards, world: redhome, battalions: [{type: light mech}]}
  orders: {red: [{train: Cadets}, {join: Cadets, into: Guards}]}
  expect:
    events: [{kind: academy_drilled, words: ~Cadets has trained for 1}]
    state:
      factions: {red: {units: {r1: absent}}}
      works: {academies: {red: {courses: {$count: 0}}}}
