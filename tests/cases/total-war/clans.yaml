- id: clan-income
  rule: [tw.clan.income, tw.clan.ilkhan]
  about: The home world pays by honor and not by population, and never less than nothing.
  state:
    council: {ilkhan: wolf}
    factions: {wolf: {honor: 47.25}, bear: {honor: -3}}
  expect:
    ledger:
      wolf: {credits: {tw.clan.income: 4725, tw.turn.income: 400, tw.clan.ilkhan: 2500, closing: 7625}}
      bear: {credits: {closing: 400}}

- id: clan-income-without-a-home
  rule: tw.clan.income
  state: {hexes: {"500498": {worlds: {wolfhome: {owner: bear}}}}}
  expect:
    ledger:
      wolf: {credits: {closing: 400}}
      bear: {credits: {tw.clan.income: 5000, tw.turn.income: 2400}}

- id: clan-honor-is-published
  rule: tw.clan.honor
  gm: {honor-bear: "-50", honor-wolf: "0.1"}
  expect:
    questions: {honor-wolf: {fault: "~quarters"}}
    views: {public: {factions: {wolf: {honor: 50}, bear: {honor: 0}}}}
    events:
      - kind: honor_roll
        to: public
        ratings: [{clan: wolf, honor: 50, change: 0}, {clan: bear, honor: 0, change: -50}]
        words: "~Clan Bear can now be declared dezgra"

- id: clan-enemy-and-accord
  rule: tw.clan.enemy
  state: {factions: {green: {name: Clan Adder, kind: clan, honor: 40}}}
  orders:
    wolf: [{enemy: Clan Bear}]
    bear: [{enemy: Clan Wolf}, {enemy: Clan Adder}]
    green: [{enemy: Red Realm}, {enemy: Clan Adder}, {enemy: Clan Wolf, accord: yes}]
  expect:
    outcomes: {wolf: [done], bear: [refused, refused], green: [refused, refused, refused]}
    views: {public: {council: {enemies: {wolf: bear}}}}
  then:
    - orders: {wolf: [{enemy: Clan Adder}]}
      expect:
        state: {council: {enemies: {wolf: green}, old_enemies: {wolf: [bear]}}}
    - orders: {wolf: [{enemy: Clan Bear, accord: yes}]}
      expect:
        outcomes: {wolf: [failed]}
        events: [{kind: clan_feud, to: bear, stage: offered}]
        no_events: [{kind: clan_feud, to: public}]
    - orders: {wolf: [{enemy: Clan Bear, accord: yes}], bear: [{enemy: Clan Wolf, accord: yes}]}
      expect:
        state: {council: {enemies: {wolf: green}, old_enemies: {$count: 0}}}

- id: bondsmen-heavy
  rule: tw.clan.bondsmen
  state: {turn: 3, factions: {wolf: {salvage: 100}}}
  orders: {wolf: [{bondsmen: Heavy Mech, at: Wolfgate, location: city, name: Stooping Eagles}]}
  expect:
    events: [{kind: bondsmen_mustered, to: wolf, tag: B3, experience: regular, loyalty: questionable}]
    state:
      factions:
        wolf:
          honor: 47
          salvage: 20
          units: {$has: [{world: wolfgate, at: city, battalions: [{type: heavy mech, make: second line}]}]}
  then:
    - orders: {wolf: [{bondsmen: Stooping Eagles, raise: yes}]}
      expect:
        state: {factions: {wolf: {honor: 46, units: {$has: [{loyalty: reliable}]}}}}
    - orders: {wolf: [{bondsmen: Stooping Eagles, raise: yes}]}
      expect:
        check: {wolf: {errors: ["~needs a production turn"]}}

- id: bondsmen-go-to-a-safe-location
  rule: tw.clan.bondsmen
  state:
    hexes: {"500496": {worlds: {wolfgate: {held: {port: red}}}}}
    factions: {wolf: {salvage: 15}}
  orders: {wolf: [{bondsmen: standard infantry, count: 3, at: Wolfgate}]}
  expect:
    state: {factions: {wolf: {honor: 49.25, salvage: 0, units: {$has: [{at: base, battalions: {$count: 3}}]}}}}

- id: bondsmen-blockaded
  rule: tw.clan.bondsmen
  state:
    factions:
      wolf: {salvage: 100}
      red:
        units:
          r1: {name: Picket One, world: wolfgate, at: zenith, hull: {type: avenger}}
          r2: {name: Picket Two, world: wolfgate, at: nadir, hull: {type: avenger}}
  orders: {wolf: [{bondsmen: heavy mech, at: Wolfgate}]}
  expect:
    outcomes: {wolf: [failed]}
    state: {factions: {wolf: {honor: 50, salvage: 100, units: {$count: 0}}}}

- id: bondsmen-refusals
  rule: tw.clan.bondsmen
  state:
    factions:
      wolf: {honor: 3.75, salvage: 500, units: {w1: {name: Trueborn, world: wolfhome, battalions: [{type: light mech}]}}}
      bear: {salvage: 19}
  orders:
    wolf:
      - {bondsmen: heavy mech}
      - {bondsmen: heavy vehicle}
      - {bondsmen: light mech, at: Beargate}
      - {bondsmen: light mech, count: 0}
      - {bondsmen: Trueborn, raise: yes}
      - {bondsmen: light mech}
      - {bondsmen: medium mech}
    bear: [{bondsmen: light mech}]
    red: [{bondsmen: light mech}]
  expect:
    check:
      wolf:
        errors: ["~must keep 1", "~Bondsmen come as", "~no location", "~1 to 5", "~not a unit of bondsmen", "~limit is 2.75", "~limit is 2.75"]
    outcomes: {bear: [skipped], red: [refused]}

- id: clan-invaders-are-the-five-highest
  rule: tw.clan.invasion
  about: Clans that can already reach other realms need no staging world.
  state:
    turn: 11
    factions:
      green: {kind: clan, honor: 60}
      blue: {kind: clan, honor: 10}
      cat: {name: Clan Cat, colour: "#111111", kind: clan, honor: 55}
      fox: {name: Clan Fox, colour: "#222222", kind: clan, honor: 20}
      bear: {honor: 49}
    hexes:
      "502505": {worlds: {freehold: {owner: cat}}}
      "500494": {worlds: {beargate: {owner: fox}}}
  expect:
    questions: {invasion: {default: "yes"}}
    state: {council: {invaders: [green, cat, wolf, bear, fox], staging: {$count: 0}, election: 12}}
  then:
    - expect:
        questions: {invasion: absent}
        state: {council: {ilkhan: green}}

- id: clan-invasion-put-off
  rule: tw.clan.invasion
  state: {turn: 11}
  gm: {invasion: "no"}
  expect:
    state: {council: {invaders: [], election: 0}}

- id: clan-invasion-by-voyage
  rule: tw.clan.invasion
  about: The nearest world that is no capital is seized as the first convoy arrives.
  tables: {clans: {invasion: {voyage: 2}}}
  state:
    council: {ilkhan: wolf}
    hexes: {"500500": {worlds: {bluehome: {links: []}}}}
    factions:
      bear: {honor: 40}
      wolf:
        units:
          w1: {name: Alpha Galaxy, world: wolfhome, battalions: [{type: heavy mech, make: front line}]}
          w2: {name: Den, world: wolfhome, hull: {type: union}}
          w3: {name: Trail, world: wolfhome, hull: {type: merchant}}
  gm: {invasion: "yes", staging-bear: Freehold}
  orders: {wolf: [{voyage: all at Wolfhome}]}
  expect:
    check: {wolf: {errors: ["~with a staging world"]}}
    state: {council: {staging: {wolf: bluefield, bear: freehold}}}
  then:
    - orders: {wolf: [{voyage: all at Wolfhome}, {voyage: [Alpha Galaxy, Trail]}]}
      expect:
        check: {wolf: {errors: ["~1 more battalion bay"]}}
        state:
          factions: {wolf: {units: {w1: {world: bluefield, away_until: 4}}}}
          hexes: {"500502": {worlds: {bluefield: {owner: blue}}}}
        views: {blue: {own: {sightings: []}}}
    - expect:
        state:
          factions: {wolf: {heritage: {convoys: []}, units: {w1: {at: port, away_until: 0}, w3: {at: orbit}}}}
          hexes: {"500502": {worlds: {bluefield: {owner: wolf}}}}
    - orders: {wolf: [{voyage: all at Bluefield}]}
      expect:
        state: {factions: {wolf: {units: {w1: {world: wolfhome, away_until: 6}}}}}

- id: clan-staging-must-be-out-of-reach
  rule: tw.clan.invasion
  state: {hexes: {"500500": {worlds: {bluehome: {links: []}}}}}
  gm: {invasion: "yes", staging-wolf: Beargate}
  expect:
    questions: {staging-wolf: {fault: "~can already reach"}}

- id: clan-only-the-merchants-trade
  rule: tw.clan.income
  state:
    factions: {wolf: {merchant: true}}
    treaties:
      sharks: {kind: trade, parties: [wolf, blue]}
      bears: {kind: trade, parties: [bear, blue]}
  orders:
    wolf: [{invest: 5000, with: Blue Realm}]
    bear: [{invest: 5000, with: Blue Realm}]
  expect:
    outcomes: {wolf: [done], bear: [refused]}
  then:
    - expect:
        ledger: {wolf: {credits: {tw.treaty.trade: 280}}}

- id: clan-without-a-bloodname-builds-second-line
  rule: tw.clan.bloodnames
  state:
    turn: 4
    factions: {wolf: {bloodnames: 0}}
    hexes:
      "500498":
        worlds:
          wolfhome:
            factories:
              works: {size: 3, lines: [{product: heavy mech, make: front line}, {product: light mech, make: second line}]}
  orders: {wolf: [{build: heavy mech}, {build: light mech}]}
  expect:
    check: {wolf: {errors: ["~no bloodname"]}}
    state: {factions: {wolf: {units: {$has: [{battalions: [{type: light mech}]}]}}}}

- id: clan-staging-world-is-never-a-hidden-one
  rule: [tw.clan.invasion, tw.pirate.secrecy]
  about: The pirates' lair is nearer than Bluefield, but a staging world is announced.
  state:
    council: {ilkhan: wolf}
    factions:
      bear: {honor: 40}
      band: {name: Black Band, colour: "#222222", kind: pirate}
    hexes:
      "500500": {worlds: {bluehome: {links: []}}}
      "501499": {worlds: {lair: {name: Lair, x: 13, y: 5, owner: band, hidden: true, links: [bluehome]}}}
  gm: {invasion: "yes", staging-bear: Freehold}
  expect:
    state: {council: {staging: {wolf: bluefield}}}
    no_events: [{to: public, words: ~Lair}]
