- id: unknown-verb
  rule: fgc.admin.orders
  about: An order that is not understood is dropped with a suggestion, and the rest stand.
  orders:
    red:
      - {cancle: all}
      - {cancel: all}
  expect:
    outcomes: {red: [refused, done]}
    events:
      - {kind: refused, to: red, words: "~Did you mean “cancel”?"}
    views: {public: {own: null}}

- id: carried-orders-lapse-with-what-they-name
  rule: fgc.admin.orders
  about: The GM has removed a world and a faction. A namesake does not stand in for the world.
  state:
    hexes:
      "1113": {worlds: {freehold: {name: Kathil}}}
    factions:
      red:
        permanent_mp: 20
        units:
          r1: {name: Guards, fp: 2, hex: "1010", world: redhome}
        carried:
          c-1: {summary: Move Guards to Kathil, order: {move: r1, to: kathil}}
          c-2: {summary: Run a circuit, order: {circuit: ["1010", "1011"], shared_with: gold}}
  expect:
    outcomes: {red: [skipped, skipped]}
    events:
      - {kind: lapsed, to: red, words: "~A world that it names is no longer on your map."}
      - {kind: lapsed, to: red, words: "~A faction that it names is no longer in the war."}
    state: {factions: {red: {carried: {$count: 0}, units: {r1: {hex: "1010"}}}}}

- id: standing-orders-lapse-with-what-they-name
  rule: fgc.admin.orders
  about: Each is reported once and then forgotten, as are agreements with a faction that is gone.
  state:
    factions:
      red:
        friends: [gold]
        passage: {gold: move}
        standing: {target_priority: gold, retreat_when: 40%}
        hex_standing: {"1012": {retreat_to: Kathil}}
        units:
          r1: {name: Guards, fp: 2, hex: "1010", standing: {retreat_to: Kathil}}
  expect:
    check: {red: {warnings: ["~target_priority: gold, for all forces", "~for hex 1012 and Guards"]}}
    events: [{kind: lapsed, to: red, words: "~“Kathil” can no longer be found"}]
    state:
      factions:
        red:
          friends: []
          passage: {$count: 0}
          hex_standing: {$count: 0}
          standing: {retreat_when: 40%}
  then:
    - expect:
        no_events: [{kind: lapsed}]

- id: repeating-raid-keeps-its-refuge
  rule: fgc.admin.orders
  about: A world in an attack's own standing orders is carried by its id, like its target.
  state:
    factions:
      red:
        permanent_mp: 20
        units:
          r1: {name: Guards, fp: 2, hex: "1012", world: redgate}
  orders:
    red: [{raid: Bluegate, with: Guards, retreat_to: Redgate, repeat: true}]
  then:
    - expect:
        outcomes: {red: [done]}
        state: {factions: {red: {carried: {$has: [{order: {retreat_to: redgate}}]}}}}

- id: faction-added-by-hand
  rule: fgc.admin.orders
  about: A name and a colour are enough to play.
  state:
    factions: {gold: {name: Gold Realm, colour: "#DDAA00"}}
  orders:
    gold: [{ally: Red Realm}, {capital: Freehold}]
  expect:
    outcomes: {gold: [under way, refused]}
    no_events: [{kind: realm_fallen}]

- id: invasion-ends-when-the-invader-is-removed
  rule: fgc.admin.orders
  about: The GM has removed the faction that was invading, so the defenders stand down.
  state:
    invasions:
      bluegate:
        tallies: {gold: {attacking: true, opening_fp: 9}, blue: {attacking: false, opening_fp: 4}}
        records: {gold: {landed: true}}
        units: {b1: {fought: true}, g1: {fought: true}}
    factions:
      blue:
        units:
          b1: {name: Militia, fp: 4, hex: "1013", world: bluegate, engaged: bluegate}
  expect:
    state:
      invasions: {$count: 0}
      hexes: {"1013": {contested: false, worlds: {bluegate: {owner: blue}}}}
