- id: late-orders
  rule: fgc.admin.late
  about: Over seven days late, a faction starts no attack, unless the GM allows it. The rest stands.
  state: &armies
    factions:
      red:
        permanent_mp: 99
        units:
          r1: {name: Van, fp: 10, hex: "1012", world: redgate}
          r2: {name: Rear, fp: 1, hex: "1010", world: redhome}
      blue: {units: {b1: {name: Wall, fp: 10, hex: "1013", world: bluegate}}}
  days_late: {red: 8, blue: 0}
  orders: &orders {red: [{attack: Bluegate, with: Van}, {move: Rear, to: Redfield}]}
  expect:
    outcomes: {red: [skipped, done]}
    questions: {late-red: {default: "no"}}
  then:
    - days_late: {red: 8, blue: 0}
      orders: *orders
      gm: {late-red: "yes"}
      expect: {events: [{kind: battle}]}

- id: not-late-enough
  rule: fgc.admin.late
  about: Seven days are allowed, and so is any delay that every faction shares.
  state: *armies
  days_late: {red: 7, blue: 0}
  orders: *orders
  dice: [{purpose: ground combat, roll: 4}]
  expect: {events: [{kind: battle}]}
  then:
    - days_late: {red: 30, blue: 20}
      orders: *orders
      expect: {events: [{kind: battle}]}

- id: reports-and-labels
  rule: [fgc.admin.reports, fgc.admin.dice]
  about: The public gets the labelled account with its dice. Each side alone gets its own losses.
  state: *armies
  orders: *orders
  expect:
    events:
      - kind: battle
        to: public
        title: Battle of Bluegate
        place: "1013"
        factions: [red, blue]
        exchanges: [{volleys: [{roll: {place: bluegate/battle, role: red, faces: {$count: 2}}}, {}]}]
      - {kind: casualties, to: red, units: [{name: Van}]}
      - {kind: casualties, to: blue, units: [{name: Wall}]}
    no_events: [{to: green}, {to: public, kind: travelled}]

- id: secret-rolls-are-logged
  rule: fgc.admin.dice
  about: The GM sees the roll that the player does not.
  orders: {red: [{spy: garrison, at: Bluegate}]}
  expect:
    events: [{kind: spy_audit, to: gm, operations: [{roll: {purpose: intelligence, faces: {$count: 2}}}]}]

- id: overruled-on-the-record
  rule: fgc.admin.override
  about: A forced roll shows both values and the reason, and does not last. A one-sided deal is none.
  state: *armies
  orders: {red: [{attack: Bluegate, with: Van}, {trade: blue, get_rp: 1}]}
  dice: [{purpose: ground combat, role: red, roll: 7, reason: a ruling on terrain}]
  expect:
    events: [{kind: battle, words: "~7 (the GM overrode"}, {kind: battle, words: "~a ruling on terrain"}]
    outcomes: {red: {$has: [skipped]}}
  then:
    - orders: {red: [{attack: Bluegate, with: Van}]}
      expect: {no_events: [{words: "~overrode"}]}

- id: the-map-is-public
  rule: [fgc.admin.map, fgc.intel.disinformation]
  about: Disinformation keeps an upgrade off the map for one turn. A canon secret never appears.
  state:
    factions: {red: {rp: 99}}
    hexes: {"0505": {worlds: {secret: {name: Secret, owner: red, hidden: true}}}}
  orders: {red: [{upgrade: Redgate}, {upgrade: Redfield}, {deceive: map, at: Redgate}]}
  dice: [{purpose: intelligence, roll: 8}]
  expect:
    no_events: [{to: public, world: Redgate}]
    views:
      red: {hexes: {"1012": {worlds: {redgate: {status: regional capital}}}}}
      public:
        hexes:
          "0505": absent
          "1011": {worlds: {redfield: {status: regional capital}}}
          "1012": {worlds: {redgate: {status: control world}}}
  then:
    - orders: {red: [{deceive: map, at: Redgate}]}
      dice: [{purpose: intelligence, roll: 8}]
      expect: {views: {public: {hexes: {"1012": {worlds: {redgate: {status: regional capital}}}}}}}
