- id: production-calendar
  rule: [tw.turn.calendar, tw.factory.output]
  about: Production turns are 1, 4, 8, 12 and 16, and their units are there for turns 2, 5, 9, 13 and 17.
  state:
    turn: 1
    hexes: {"500508": {worlds: {redfield: {factories: {f: {lines: [{product: light mech}]}}}}}}
  orders: {red: [{build: light mech, repeat: true}]}
  expect: {state: {turn: 2, factions: {red: {units: {$count: 1, $has: [{built: 1, new_until: 2}]}}}}}
  then:
    - &idle {expect: {events: [{kind: work_waits}], no_events: [{kind: units_mustered}], ledger: {red: {credits: {tw.factory.output: absent}}}}}
    - *idle
    - expect: {state: {turn: 5, factions: {red: {units: {$count: 2, $has: [{built: 4}]}}}}}
    - *idle
    - *idle
    - *idle
    - expect: {state: {turn: 9, factions: {red: {units: {$count: 3, $has: [{built: 8}]}}}}}
    - *idle
    - *idle
    - *idle
    - expect: {state: {turn: 13, factions: {red: {units: {$count: 4, $has: [{built: 12}]}}}}}
    - *idle
    - *idle
    - *idle
    - expect: {state: {turn: 17, factions: {red: {units: {$count: 5, $has: [{built: 16}]}}}}}

- id: industry-needs-a-production-turn
  rule: tw.turn.calendar
  about: Nothing is started in turn 2.
  state:
    works: {labs: {red: {world: redhome}}}
    hexes: {"500508": {worlds: {redfield: {factories: {f: {size: 3, lines: [{product: light mech}]}, y: {kind: jumpship}}}}}}
  orders:
    red:
      - {build: light mech}
      - {construct: ground factory, at: Redhome}
      - {upgrade: Redfield, factory: ground}
      - {retool: light mech, to: heavy mech}
      - {convert: Redfield}
      - {fortify: Redhome}
      - {research: mech}
  expect:
    outcomes: {red: [refused, refused, refused, refused, refused, refused, refused]}
    check: {red: {errors: [&next "~The next is turn 4", *next, *next, *next, *next, *next, *next]}}

- id: new-units-stay-at-the-factory
  rule: [tw.factory.output, tw.unit.creation]
  about: Troops under one name form one green regiment, which cannot move in the turn that it appears.
  state: &works
    turn: 4
    factions: {red: {credits: 50000}}
    hexes:
      "500508": {worlds: {redfield: {factories: {f: {size: 3, lines: [{product: heavy mech}, {product: heavy mech}, {product: light vehicle}]}}}}}
  orders:
    red:
      - {build: heavy mechs, count: 2, name: Uhlans}
      - {build: light vehicle, at: Redfield, name: Uhlans}
  expect:
    outcomes: {red: [done, done]}
    ledger: {red: {credits: {tw.factory.output: -3100}, battalions: {closing: 3}}}
    state:
      works: {batches: []}
      factions:
        red:
          units:
            $count: 1
            $has: [{name: Uhlans, world: redfield, at: factory, built: 4, battalions: [{type: heavy mech, stars: 0}, {type: heavy mech}, {type: light vehicle}]}]
    no_events: [{kind: units_mustered, to: public}, {kind: units_mustered, to: blue}]
  then:
    - orders: {red: [{deploy: Uhlans, to: city}]}
      expect: {outcomes: {red: [refused]}}
    - orders: {red: [{deploy: Uhlans, to: city}]}
      expect: {outcomes: {red: [done]}}

- id: build-refusals
  rule: tw.factory.output
  about: An order needs a line of that type, on a world whose factory you hold.
  state: *works
  orders:
    red:
      - {build: heavy mech, count: 3}
      - {build: assault mech}
      - {build: hevy mech}
      - {build: heavy mech, at: Redhome}
      - {build: all, count: 2}
      - {build: light vehicle, limit: 100}
    blue: [{build: heavy mech, at: Redfield}]
  expect:
    check:
      red: {errors: ["~can build 2 at once", "~Yours make heavy mech and light vehicle", "~Did you mean “heavy mech”", "~Redhome has no factory", "~takes no “count”", "~only with “build: all”"]}
      blue: {errors: ["~do not hold the factories"]}

- id: two-orders-for-one-line
  rule: tw.factory.output
  about: Neither line of the file is favoured.
  state: *works
  orders: {red: [{build: light vehicle}, {retool: light vehicle, to: heavy vehicle}]}
  expect: {outcomes: {red: [refused, refused]}}

- id: build-all
  rule: tw.factory.output
  about: It runs the lines that other orders leave, dearest first, as far as its limit goes.
  state: *works
  orders: {red: [{build: all, limit: 1500}, {build: heavy mech, name: Uhlans}]}
  expect:
    outcomes: {red: [partly done, done]}
    events: [{kind: lines_running, spent: 1400, unfunded: 1}]
    ledger: {red: {credits: {tw.factory.output: -2800}, battalions: {closing: 2}}}
    state: {factions: {red: {units: {$has: [{name: "~1st Redfield"}, {name: Uhlans}]}}}}

- id: an-old-build-order-gives-way
  rule: tw.factory.output
  about: A repeating order loses one of its two lines to a new order, and is refunded for it.
  state: {turn: 3, factions: {red: {credits: 50000}}, hexes: {"500508": {worlds: {redfield: {factories: {f: {size: 3, lines: [{product: heavy mech}, {product: heavy mech}]}}}}}}}
  orders: {red: [{build: heavy mech, count: 2, repeat: true}]}
  then:
    - orders: {red: [{retool: heavy mech, to: assault mech}]}
      expect:
        outcomes: {red: [under way, partly done]}
        ledger: {red: {credits: {tw.factory.output: -1400}, battalions: {closing: 1}}}

- id: starting-loyalty
  rule: tw.loyalty.start
  about: A loyal world builds fanatical troops, a content one reliable, and a neutral one questionable.
  state: &moods
    turn: 4
    hexes:
      "500510": {worlds: {redhome: {loyalty: loyal, factories: {f: {lines: [{product: light mech}]}}}}}
      "500508": {worlds: {redfield: {factories: {f: {lines: [{product: light mech}]}}}}}
      "500506": {worlds: {redgate: {loyalty: neutral, factories: {f: {lines: [{product: light mech}]}}}}}
  orders: {red: [{build: all}]}
  expect:
    state: {factions: {red: {units: {$has: [{world: redhome, loyalty: fanatical}, {world: redfield, loyalty: reliable}, {world: redgate, loyalty: questionable}]}}}}

- id: build-picks-the-most-loyal-free-line
  rule: [tw.loyalty.start, tw.factory.output]
  about: An order that names its world is served first.
  state: *moods
  orders: {red: [{build: light mech, name: Any}, {build: light mech, at: Redhome, name: Home}]}
  expect: {state: {factions: {red: {units: {$has: [{name: Any, world: redfield}, {name: Home, world: redhome}]}}}}}

- id: clan-veterans
  rule: tw.unit.creation
  about: Second line infantry and Advanced Elementals start veteran, and other Clan troops green.
  state:
    turn: 4
    factions: {wolf: {credits: 50000, advances: [battle armour, advanced battle armour]}}
    hexes:
      "500498":
        worlds:
          wolfhome:
            factories:
              f:
                size: 5
                lines:
                  - {product: standard infantry, make: second line}
                  - {product: advanced battle armour, make: front line}
                  - {product: battle armour, make: front line}
                  - {product: light mech, make: second line}
  orders: {wolf: [{build: all}]}
  expect:
    state:
      factions:
        wolf:
          units:
            $has:
              - {name: "~Galaxy", battalions: [{type: standard infantry, stars: 4}]}
              - {battalions: [{type: advanced battle armour, stars: 4}, {type: battle armour, stars: 0}]}
              - {battalions: [{type: light mech, make: second line, stars: 0}]}

- id: shipbuilding
  rule: [tw.factory.output, tw.tech.research]
  about: Jumpship 3 takes 10% off. A line builds two Unions at once, and a cruiser keeps its line for two cycles.
  state:
    turn: 4
    factions: {red: {credits: 90000, tech: {jumpship: 3}}}
    hexes:
      "500510": {worlds: {redhome: {factories: {d: {kind: dropship, lines: [{product: union}]}, j: {kind: jumpship, lines: [{product: merchant}]}, w: {kind: warship, lines: [{product: cruiser}]}}}}}
  orders: {red: [{build: union, count: 2, name: Ark}, {build: merchant}, {build: cruiser}]}
  expect:
    outcomes: {red: [done, done, under way]}
    ledger: {red: {credits: {tw.factory.output: -20880}}}
    state: {factions: {red: {units: {$count: 3, $has: [{name: Ark, at: orbit}, {name: Ark 2}, {hull: {type: merchant}, at: zenith, battalions: [{type: jump infantry}]}]}}}}
    views: {red: {works: {batches: [{product: cruiser, due: 8}]}}, blue: {works: {batches: []}}, public: {works: {batches: []}}}
  then:
    - {}
    - {}
    - expect: {ledger: {red: {ships: {closing: 3}}}}
    - orders: {red: [{build: cruiser}]}
      expect:
        check: {red: {errors: ["~unfinished or busy"]}}
        state: {factions: {red: {units: {$has: [{hull: {type: cruiser}, at: orbit, built: 8}]}}}}

- id: work-in-hand-is-captured
  rule: tw.factory.output
  about: Units in production do not defend. The captor gets half of the three, rounded down.
  state:
    turn: 4
    factions:
      red: {credits: 9000}
      blue: {units: {b1: {name: Raiders, world: redgate, at: port, battalions: [{type: light mech}]}}}
    hexes:
      "500506": {worlds: {redgate: {held: {port: blue}, factories: {f: {size: 3, lines: [{product: heavy mech}, {product: heavy mech}, {product: heavy mech}]}}}}}
  orders: {red: [{build: heavy mech, count: 3}], blue: [{assault: Redgate, with: Raiders, at: factory}]}
  expect:
    events: [{kind: work_seized, to: red, taker: blue, taken: [1 heavy mech], lost: 2}]
    ledger: {red: {battalions: {closing: 0}}, blue: {battalions: {closing: 2}}}

- id: raiders-steal-work-in-hand
  rule: tw.factory.output
  about: One of the two battalions is carried off, and the other is finished.
  state:
    turn: 4
    factions:
      red: {credits: 9000}
      blue:
        units:
          b1: {name: Raiders, world: bluegate, battalions: [{type: light mech}]}
          b2: {name: Ark, world: bluegate, hull: {type: union}}
          b3: {name: Star, world: bluegate, hull: {type: merchant}}
    hexes: {"500506": {worlds: {redgate: {factories: {f: {size: 3, lines: [{product: heavy mech}, {product: heavy mech}]}}}}}}
  orders: {red: [{build: heavy mech, count: 2}], blue: [{raid: Redgate, for: smash and grab, with: Raiders}]}
  dice: [{purpose: raid, roll: 1}]
  expect:
    ledger: {red: {battalions: {closing: 1}}}
    state: {factions: {blue: {units: {$has: [{battalions: [{type: heavy mech}]}]}}}}

- id: no-bloodname-no-front-line
  rule: tw.tech.gates
  about: A Clan that has lost every bloodname builds only second line troops.
  state:
    turn: 4
    factions: {wolf: {credits: 9000, bloodnames: 0}}
    hexes: {"500498": {worlds: {wolfhome: {factories: {f: {size: 3, lines: [{product: light mech, make: front line}, {product: light mech, make: second line}]}}}}}}
  orders: {wolf: [{build: light mech}, {build: all}]}
  expect:
    check: {wolf: {errors: ["~no bloodname"]}}
    state: {factions: {wolf: {units: {$count: 1, $has: [{battalions: [{make: second line}]}]}}}}

- id: buying-defences
  rule: tw.pd.levels
  about: A level costs 5,000, once a turn, on your own world, up to 5.
  state:
    turn: 4
    factions: {red: {credits: 50000}}
    hexes: {"500510": {worlds: {redhome: {pd: 5}}}, "500508": {worlds: {redfield: {pd: 4}}}}
  orders: {red: [{fortify: Redfield}, {fortify: Redhome}, {fortify: Bluegate}, {fortify: Redgate}, {fortify: Redgate}]}
  expect:
    outcomes: {red: [done, refused, refused, refused, refused]}
    ledger: {red: {credits: {tw.pd.levels: -5000}}}
    state: {hexes: {"500508": {worlds: {redfield: {pd: 5}}}, "500506": {worlds: {redgate: {pd: 0}}}}}

- id: defences-come-too-late
  rule: tw.pd.levels
  about: The world falls first, so the price is returned.
  state:
    turn: 4
    factions:
      red: {credits: 5000}
      blue: {units: {b1: {name: Raiders, world: redgate, at: port, battalions: [{type: light mech}]}}}
    hexes: {"500506": {worlds: {redgate: {held: {port: blue}}}}}
  orders: {red: [{fortify: Redgate}], blue: [{assault: Redgate, with: Raiders, at: city}]}
  expect:
    events: [{kind: work_void, to: red, refund: 5000}]
    state: {hexes: {"500506": {worlds: {redgate: {owner: blue, pd: 0}}}}}

- id: repairing-troops
  rule: tw.unit.maintenance
  about: Half of a 1,400 battalion costs 350 to restore. With an enemy in the system the price is returned.
  state:
    factions:
      red:
        units:
          r1: {name: Guards, world: redhome, battalions: [{type: heavy mech, wounds: 25}, {type: heavy mech}]}
          r2: {name: Pickets, world: redgate, battalions: [{type: heavy mech, wounds: 25}]}
          r3: {name: Fresh, world: redhome, battalions: [{type: heavy mech}]}
          r4: {name: Abroad, world: freehold, battalions: [{type: heavy mech, wounds: 25}]}
      blue: {units: {b1: {name: Star, world: redgate, at: nadir, hull: {type: merchant}}}}
  orders: {red: [{repair: Guards}, {repair: Pickets}, {repair: Fresh}, {repair: Abroad}]}
  expect:
    outcomes: {red: [done, failed, refused, refused]}
    events: [{kind: repairs_made, missed: [Pickets], refund: 350}]
    state: {factions: {red: {units: {r1: {battalions: [{wounds: 0}, {wounds: 0}]}, r2: {battalions: [{wounds: 25}]}}}}}

- id: repairing-ships
  rule: [tw.ship.crippled, tw.ship.integral]
  about: At a yard, half a Monolith's hull costs 2,000 and its lost squadron 400. Elsewhere it cannot be done.
  state:
    factions:
      red:
        units:
          r1: {name: Star, world: redhome, at: zenith, hull: {type: monolith, wounds: 40}, battalions: [{type: jump infantry, stars: 1}]}
          r2: {name: Ark, world: redfield, hull: {type: union, wounds: 30}}
    hexes: {"500510": {worlds: {redhome: {factories: {d: {kind: dropship}}}}}, "500508": {worlds: {redfield: {factories: {f: {kind: ground}}}}}}
  orders: {red: [{repair: Star}, {repair: Ark}]}
  expect:
    check: {red: {errors: ["~needs a shipyard"]}}
    ledger: {red: {credits: {tw.ship.crippled: -2400}}}
    state: {factions: {red: {units: {r1: {hull: {wounds: 0}, battalions: [{type: jump infantry}, {type: assault fighter, stars: 1}]}}}}}

- id: build-all-cannot-spend-a-sale
  rule: [tw.factory.output, tw.market.sale]
  about: Red has 800 left for a mech of 1,400. The 2,000 from its sale comes too late.
  state:
    turn: 4
    hexes: {"500510": {worlds: {redhome: {factories: {f: {lines: [{product: heavy mech}]}}}}}}
    markets: {offers: {o-aaaaa: {seller: red, world: redgate, price: 2000, line: {product: lam}}}}
  orders:
    red: [{build: all}, {deal: Green Realm, pay: 2000}]
    green: [{deal: Red Realm, charge: 2000}]
    blue: [{buy: o-aaaaa}]
  expect:
    ledger: {red: {credits: {tw.market.sale: 2000, closing: 2800}}}
    state: {factions: {red: {units: {$count: 0}}}}
