# Haven is hidden in hex 501507, next to Redgate's.
- id: a-search-finds-the-base
  rule: tw.pirate.search
  about: It fails on 16 and succeeds on 15. No one else learns of the base.
  state: &hunt
    factions:
      red:
        units:
          r1: {name: Red Lancers, world: redgate, battalions: [{type: heavy mech}]}
          r2: {name: Lifter, world: redgate, hull: {type: union}}
          r3: {name: Seeker, world: redgate, hull: {type: merchant}}
      band:
        name: Black Band
        colour: "#222222"
        kind: pirate
        capital: haven
        credits: 1000
        leader: {name: The Captain, world: haven}
        world_standing: {haven: {withdraw_below: 50%}}
        units:
          p1: {name: Cutthroats, world: haven, battalions: [{type: light mech}, {type: light mech}]}
          p2: {name: Skiff, world: haven, hull: {type: union}}
          p3: &pearl {name: Black Pearl, world: haven, hull: {type: merchant}}
    hexes: &haven
      "501507": {worlds: {haven: {name: Haven, x: 13, y: -97, owner: band, population: 500, hidden: true, links: [redgate]}}}
  orders: &search {red: [{search: "501507", with: Seeker, repeat: true}]}
  dice: [{purpose: hear of search, roll: 6}, {purpose: search, roll: 16}]
  expect:
    outcomes: {red: [failed]}
    events: [{kind: covert_searched, to: red, found: [], place: "", chance: 15}]
    views: {red: {hexes: {"501507": absent}}}
  then:
    - dice: [{purpose: hear of search, roll: 6}, {purpose: search, roll: 15}]
      expect:
        outcomes: {red: [done]}
        no_events: [{to: public, words: ~Haven}, {to: band}]
        views:
          red: {hexes: {"501507": {worlds: {haven: {owner: band}}}}}
          blue: {hexes: {"501507": absent}}
          public: {hexes: {"501507": absent}, factions: {band: {capital: null}}}

- id: the-wrong-hex-looks-like-bad-luck
  rule: tw.pirate.search
  state: *hunt
  orders: {red: [{search: "499506", with: Seeker}]}
  expect:
    outcomes: {red: [failed]}
    events: [{kind: covert_searched, to: red, found: [], place: "", chance: 15}]

- id: searches-that-are-refused
  rule: tw.pirate.search
  state: *hunt
  orders:
    red:
      - {search: Haven, with: Seeker}
      - {search: "501507", with: Lifter}
      - {search: "500509", with: Seeker}
      - {spy: survey, at: Haven}
      - {reveal: Haven, to: Blue Realm}
      - {search: "501507", with: Seeker}
      - {search: "501506", with: Seeker}
  expect:
    check:
      red:
        errors:
          - ~is not a hex
          - ~needs a jumpship
          - ~is 3 hexes from Redgate
          - ~0 free
          - ~There is no world “Haven”
          - ~More than one order uses Seeker
          - ~More than one order uses Seeker

- id: whoever-learns-of-a-base-can-take-it
  rule: [tw.pirate.search, tw.pirate.new-base]
  about: Blue tells Red, which takes it. It joins the public map, and the pirates settle again.
  state:
    factions:
      red:
        units:
          r1: {name: Red Lancers, world: redgate, battalions: [{type: heavy mech}]}
          r2: {name: Lifter, world: redgate, hull: {type: union}}
          r3: {name: Seeker, world: redgate, hull: {type: merchant}}
      blue: {charted: [haven]}
      band:
        name: Black Band
        colour: "#222222"
        kind: pirate
        capital: haven
        credits: 1000
        units: {p3: &roamer {name: Black Pearl, world: freehold, at: nadir, hull: {type: merchant}}}
    hexes: *haven
  orders:
    blue: [{reveal: Haven, to: Red Realm}]
    band: [{settle: Black Pearl}]
  expect:
    outcomes: {blue: [done], band: [refused]}
    events: [{kind: covert_charted, to: red, hex: "501507"}]
  then:
    - orders: {red: [{assault: Haven, with: Red Lancers, at: port}]}
      expect: {no_events: [{to: public, words: ~Haven}]}
    - orders: {red: [{assault: Haven, with: Red Lancers, at: base}]}
      expect:
        events: [{kind: covert_base_opened, to: public, owner: red}]
        views: {public: {hexes: {"501507": {worlds: {haven: {owner: red, hidden: false}}}}}}
        state: {factions: {band: {capital: null}, blue: {charted: []}}}
    - orders: {band: [{settle: Black Pearl}]}
      expect: {outcomes: {band: [done]}}

- id: pirates-hear-and-flee
  rule: tw.pirate.flee
  about: One battalion has no berth. The base is gone before the search is rolled.
  state: *hunt
  orders: *search
  dice: &heard [{purpose: hear of search, roll: 5}]
  expect:
    outcomes: {red: [failed]}
    events: [{kind: covert_alarmed, to: band, refuge: Redgate, left: [Cutthroats]}]
    no_events: [{to: public, words: ~Haven}, {kind: covert_deserted}]
    ledger: {band: {battalions: {tw.pirate.flee: -1}}}
    state:
      hexes: {"501507": absent}
      factions:
        red: {sightings: []}
        band:
          capital: null
          charted: []
          world_standing: {$count: 0}
          leader: {world: redgate}
          units: {p1: {world: redgate, at: pirate point}, p3: {world: redgate}}
  then:
    - orders: {band: [{settle: Black Pearl}]}
      expect: {outcomes: {band: [done]}}

- id: an-abandoned-base-is-lost-to-everyone
  rule: tw.pirate.flee
  about: Missions aimed at it are refunded, and nothing in the state still names it.
  state:
    treaties: {t: {kind: trade, parties: [band, green], signed_at: [haven, greenhome]}}
    underworld: {smears: {p: {world: haven, sponsor: blue, turn: 1}}}
    works: {stored: [{faction: band, world: haven, product: light mech}]}
    factions:
      red: {units: {r3: {name: Seeker, world: redgate, hull: {type: merchant}}}}
      blue:
        charted: [haven]
        agency:
          cells: 2
          operations: {m: {mission: replace governor, world: haven, against: band, paid: 2000, due: 3}}
      band: {name: Black Band, colour: "#222222", kind: pirate, units: {p3: *pearl}}
    hexes: *haven
  orders:
    red: [{search: "501507", with: Seeker}]
    blue: [{spy: survey, at: Haven, repeat: true}, {reveal: Haven, to: red}]
  dice: *heard
  expect:
    outcomes: {blue: [skipped, skipped]}
    events: [{kind: covert_deserted, to: blue}]
    ledger: {blue: {credits: {tw.intel.replace-governor: 2000, tw.intel.missions: -50}}}
    state:
      treaties: {t: {signed_at: [greenhome]}}
      works: {stored: []}
      underworld: {smears: {$count: 0}}
      factions: {blue: {charted: []}}
  then:
    - expect: {events: [{kind: lapsed, to: blue}]}

- id: pirates-may-stay
  rule: tw.pirate.flee
  state: *hunt
  orders: *search
  standing: {band: {flee_if_hunted: false}}
  dice: [{purpose: hear of search, roll: 5}, {purpose: search, roll: 15}]
  expect:
    events: [{kind: covert_alarmed, to: band, refuge: "", trapped: false}]
    state: {factions: {red: {charted: [haven]}}}

- id: stranded-pirates
  rule: [tw.pirate.flee, tw.pirate.new-base]
  about: With no jumpship they can neither flee nor be given a new base.
  state:
    factions:
      red: {units: {r3: {name: Seeker, world: redgate, hull: {type: merchant}}}}
      band:
        name: Black Band
        colour: "#222222"
        kind: pirate
        units: {p2: {name: Skiff, world: haven, hull: {type: union}}}
    hexes: *haven
  orders: *search
  dice: *heard
  gm: {pirate-hex-band: "503505"}
  expect:
    events: [{kind: covert_alarmed, to: band, trapped: true}]
    state: {hexes: {"501507": {worlds: {haven: {owner: band}}}, "503505": absent}}

- id: the-gm-places-and-names-a-base
  rule: tw.pirate.new-base
  state: &homeless
    factions:
      band: {name: Black Band, colour: "#222222", kind: pirate, credits: 1000, units: {p3: *roamer}}
      red: {units: {r3: {name: Seeker, world: redgate, hull: {type: merchant}}}}
  orders: &settle {band: [{settle: Black Pearl}], red: [{settle: Seeker}]}
  gm: {pirate-hex-band: "503505", pirate-name-band: Tortuga}
  expect:
    outcomes: {band: [done], red: [refused]}
    no_events: [{to: public, words: ~Tortuga}]
    state:
      hexes:
        "503505":
          worlds:
            $has: [{name: Tortuga, owner: band, population: 500, loyalty: neutral, hidden: true, links: [freehold]}]
        "502505": {worlds: {freehold: {links: [redgate, bluegate]}}}
    views:
      public: {hexes: {"503505": absent}, factions: {band: {capital: null}}}
      red: {hexes: {"503505": absent}}
  then:
    - orders: {band: [{move: Black Pearl, to: Tortuga}]}
      expect:
        outcomes: {band: [done]}
        ledger: {band: {credits: {tw.turn.income: 100}}}

- id: a-base-needs-an-empty-hex
  rule: tw.pirate.new-base
  about: A bad answer leaves the default, which is next to the fleet.
  state: *homeless
  orders: *settle
  gm: {pirate-hex-band: "502505"}
  expect:
    questions: {pirate-hex-band: {fault: ~already has a world}, pirate-name-band: {answer: null}}
    events: [{kind: covert_settled, to: band, links: {$has: [Freehold]}}]
    state: {hexes: {$count: 13, "502505": {worlds: {$count: 1}}}}

- id: the-gm-gives-a-base-unasked
  rule: tw.pirate.new-base
  state: *homeless
  gm: {pirate-hex-band: "520520"}
  expect:
    events: [{kind: covert_settled, to: band, hex: "520520", links: {$count: 1}}]
