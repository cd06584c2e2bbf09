- id: route-avoids-hostile-space
  rule: fgc.move.hostile
  about: The route found goes round Blue, through empty and unowned hexes.
  state:
    factions: {red: {units: {r1: {name: Scouts, fp: 2, mobility: mobile, hex: "1012"}}}}
  orders: {red: [{move: Scouts, to: "1016"}]}
  expect:
    check: {red: {warnings: []}}
    outcomes: {red: [done]}
    no_events: [{kind: intruders}]

- id: crossing-shows-fp-but-no-names
  rule: fgc.move.hostile
  about: The owner learns the total FP, with skill, in each hex, however the force was ordered.
  state:
    factions:
      red:
        units:
          r1: {name: Scouts, fp: 2, skill: elite, mobility: mobile, hex: "1012"}
          r2: {name: Rangers, fp: 4, mobility: mobile, hex: "1012"}
      blue: {units: {b1: {name: Militia, fp: 50, hex: "1013", world: bluegate}}}
  orders: {red: [{move: Scouts, via: Bluegate, to: "1014"}, {move: Rangers, via: "1013", to: "1014"}]}
  expect:
    check: {red: {warnings: {$has: ["~hostile hexes 1013 (Blue Realm) and 1014 (Blue Realm)"]}}}
    outcomes: {red: [done, done]}
    events:
      - kind: intruders
        to: blue
        section: What was seen of the enemy
        crossings: [{hex: "1013", fp: 7, stopped: false}, {hex: "1014", fp: 7, stopped: true}]
    no_events: [{to: blue, words: "~Scouts"}, {to: public, kind: intruders}, {to: green, kind: intruders}]
    state:
      factions:
        blue:
          sightings:
            - {hex: "1013", faction: red, fp: 7, how: passing through, units: []}
            - {hex: "1014", faction: red, fp: 7, how: arriving, units: []}

- id: picket-engages-when-equal
  rule: fgc.move.hostile
  about: By default, space forces at least as strong as the intruder attack it.
  state: &picket
    factions:
      red: {units: {r1: {name: Scouts, fp: 6, mobility: mobile, arm: naval, hex: "1012"}}}
      blue: {units: {b1: {name: Picket, fp: 6, mobility: mobile, arm: naval, hex: "1013"}}}
  orders: &cross {red: &crossing [{move: Scouts, via: Bluegate, to: "1114"}]}
  expect: &fought
    events: [{kind: travelled, to: red, journeys: [{fought_in: ["1013"]}]}]

- id: picket-holds-back-when-weaker
  rule: fgc.move.hostile
  about: A weaker picket lets the force by.
  state: &weak
    factions:
      red: {units: {r1: {name: Scouts, fp: 6, mobility: mobile, arm: naval, hex: "1012"}}}
      blue: {units: {b1: {name: Picket, fp: 5.75, mobility: mobile, arm: naval, hex: "1013"}}}
  orders: *cross
  expect: &passed
    events: [{kind: travelled, to: red, journeys: [{seen_in: ["1013"], fought_in: [], ending: arrived}]}]

- id: picket-told-always-to-engage
  rule: fgc.move.hostile
  about: A standing order for the hex, given this turn, makes the weaker picket fight.
  state: *weak
  orders:
    red: *crossing
    blue: [{stance: Bluegate, engage_transit: always}]
  expect: *fought

- id: picket-that-leaves
  rule: fgc.move.hostile
  about: A force that leaves does not guard the hex that it started in.
  state: *picket
  orders:
    red: *crossing
    blue: [{move: Picket, to: Bluefield}]
  expect: *passed

- id: two-movers-ignore-each-other
  rule: fgc.move.hostile
  about: A picket that arrives on the same step as the intruder has not yet stopped.
  state:
    factions:
      red: {units: {r1: {name: Scouts, fp: 6, mobility: mobile, arm: naval, hex: "1012"}}}
      blue: {units: {b1: {name: Picket, fp: 9, mobility: mobile, arm: naval, hex: "1014"}}}
  orders: &converge
    red: *crossing
    blue: [{move: Picket, to: Bluegate}]
  expect: *passed

- id: picket-that-stopped-first
  rule: fgc.move.hostile
  about: One that arrived a step earlier can engage.
  state:
    factions:
      red: {units: {r1: {name: Scouts, fp: 6, mobility: mobile, arm: naval, hex: "1011"}}}
      blue: {units: {b1: {name: Picket, fp: 9, mobility: mobile, arm: naval, hex: "1014"}}}
  orders: *converge
  expect: *fought

- id: only-owners-engage
  rule: fgc.move.hostile
  about: A third faction's fleet in the hex has no say.
  state:
    factions:
      red: {units: {r1: {name: Scouts, fp: 6, mobility: mobile, arm: naval, hex: "1012"}}}
      green: {units: {g1: {name: Visitors, fp: 30, mobility: mobile, arm: naval, hex: "1013"}}}
  orders: *cross
  expect: *passed

- id: swap-passes
  rule: fgc.move.hostile
  about: Two forces that swap hexes do not meet.
  state: *picket
  orders: &swap {red: [{move: Scouts, to: "1013"}], blue: [{move: Picket, to: "1012"}]}
  expect:
    state: {factions: {red: {units: {r1: {hex: "1013", fp: 6}}}, blue: {units: {b1: {hex: "1012", fp: 6}}}}}

- id: swap-clashes
  rule: fgc.move.hostile
  about: With the option on, they fight once and then go on.
  tables: {options: {swap: clash}}
  state: *picket
  orders: *swap
  expect:
    events:
      - {kind: travelled, to: red, journeys: [{fought_in: {$count: 1}}]}
      - {kind: travelled, to: blue, journeys: [{fought_in: {$count: 1}}]}

- id: avoid-hostile-refuses
  rule: fgc.move.hostile
  about: An order that must keep out of hostile space is refused if it cannot.
  state: *picket
  orders: {red: [{move: Scouts, via: Bluegate, to: "1114", avoid_hostile: yes}]}
  expect:
    check: {red: {errors: ["~enters hostile hex 1013"]}}

- id: transports-are-turned-back
  rule: fgc.move.hostile
  about: Unescorted troops that cannot break through return to their last friendly hex, and the long move ends.
  state:
    factions:
      red: {permanent_mp: 60, units: {r1: {name: Guards, fp: 10, hex: "1010", world: redhome}}}
      blue: {units: {b1: {name: Picket, fp: 12, arm: aerospace, hex: "1013"}}}
  orders: {red: [{move: Guards, via: Bluegate, to: "1120"}]}
  dice: [{purpose: interdiction combat, roll: 12}]
  expect:
    outcomes: {red: [failed]}
    events: [{kind: travelled, to: red, words: "~could not get past the ships that attacked in hex 1013"}]
    state: {factions: {red: {units: {r1: {world: redgate}}, carried: {$count: 0}}}}
