- id: alliance-offered-accepted-ended
  rule: fgc.move.allied
  about: Friendship needs both sides, and hostility one. Ending it takes away passage both ways.
  orders: {red: [{ally: Green Realm}]}
  expect:
    outcomes: {red: [under way]}
    events: [{kind: alliance, to: green, section: Diplomacy, words: "~Red Realm offers you an alliance"}]
    no_events: [{kind: alliance, to: public}, {kind: alliance, to: blue}]
    views: {green: {suitors: [red], allies: []}}
  then:
    - orders: {green: [{ally: red}, {passage: red, allow: attack}]}
      expect:
        events: [{kind: alliance, to: red, change: formed}, {kind: passage_set, to: red, passage: attack}]
        views: {red: {allies: [green], passage: {green: attack}}, green: {passage: {red: move}}}
    - orders: {red: [{ally: green, end: yes}]}
      expect:
        events: [{kind: alliance, to: green, words: "~Red Realm has ended its alliance with you."}]
        views: {red: {allies: [], suitors: [], passage: {$count: 0}}, green: {suitors: []}}

- id: offers-withdrawn-and-declined
  rule: fgc.move.allied
  about: An offer can be taken back or turned down. Two that cross make an alliance at once.
  state:
    factions: {red: {friends: [blue, green]}}
  orders:
    red: [{ally: blue, end: yes}]
    green: [{ally: red, end: yes}, {ally: blue}]
    blue: [{ally: green}]
  expect:
    events: [{kind: alliance, to: blue, change: withdrawn}, {kind: alliance, to: red, change: declined}]
    state: {factions: {red: {friends: []}, green: {friends: [blue]}, blue: {friends: [green]}}}

- id: diplomacy-refusals
  rule: fgc.move.allied
  about: No alliance with oneself, nothing to end, and two answers for one guest.
  orders:
    red: [{ally: red}, {ally: blue, end: yes}, {passage: blue}, {passage: Blue Realm, allow: none}]
  expect:
    check: {red: {errors: ["~your own faction", "~no alliance or offer", "~lines 3 and 4", "~lines 3 and 4"]}}

- id: guest-is-reported-and-not-attacked
  rule: fgc.move.allied
  about: A host learns an ally's FP and where it stopped, and the ally may land.
  state: &allies
    factions:
      red: {friends: [blue], units: {r1: {name: Guards, fp: 4, mobility: mobile, hex: "1012"}}}
      blue:
        friends: [red]
        standing: {engage_transit: always}
        units: {b1: {name: Picket, fp: 20, arm: aerospace, hex: "1013"}}
  orders: {red: [{move: Guards, to: Bluefield}]}
  expect:
    check: {red: {warnings: []}}
    state: {factions: {red: {units: {r1: {world: bluefield, fp: 4}}}}}
    events:
      - kind: guests
        to: blue
        section: Diplomacy
        crossings: [{hex: "1013", fp: 4, stopped: false}, {hex: "1014", fp: 4, stopped: true}]

- id: attacks-need-consent
  rule: fgc.move.allied
  about: Leave to move is not leave to attack through.
  state: *allies
  orders:
    red: [{invade: Greenhome, with: Guards, via: Bluegate}]
    blue: [{passage: red, allow: attack}]
  expect:
    check: {red: {errors: ["~Ask for passage to attack"]}}
  then:
    - orders: {red: [{invade: Greenhome, with: Guards, via: Bluegate}]}
      expect:
        check: {red: {errors: []}}
        events: [{kind: guests, to: blue, crossings: [{hex: "1013", fp: 4}]}]

- id: passage-withdrawn-this-turn
  rule: [fgc.move.allied, fgc.move.hostile-depth]
  about: A move goes on as hostile unless told not to. An invasion is called off, unpaid.
  state:
    factions:
      blue: {passage: {red: attack}}
      red:
        permanent_mp: 20
        units:
          r1: {name: A, fp: 1, hex: "1012"}
          r2: {name: B, fp: 2, hex: "1012"}
          r3: {name: C, fp: 3, hex: "1012"}
  orders:
    blue: [{passage: red, allow: default}]
    red:
      - {move: A, to: Bluegate}
      - {move: B, to: Bluegate, avoid_hostile: yes}
      - {invade: Greenhome, with: C, via: Bluegate}
  expect:
    check: {red: {errors: [], warnings: []}}
    outcomes: {red: [done, skipped, skipped]}
    events:
      - {kind: stayed, to: red, words: "~You lost your passage through hex 1013"}
      - {kind: intruders, to: blue, crossings: [{fp: 1}]}
      - {kind: passage_set, to: red, passage: none}
    state: {factions: {red: {permanent_mp: 19.6, units: {r1: {hex: "1013", world: null}, r3: {hex: "1012"}}}}}

- id: attack-on-a-new-ally
  rule: fgc.move.allied
  about: An attack is called off if its target accepts an alliance that turn.
  state:
    factions: {red: {friends: [blue], units: {r1: {name: Guards, fp: 4, mobility: mobile, hex: "1012"}}}}
  orders: {red: [{raid: Bluegate, with: Guards}], blue: [{ally: red}]}
  expect:
    events: [{kind: stayed, to: red, because: now allied}]

- id: hosts-of-a-shared-hex
  rule: [fgc.move.allied, fgc.move.hostile]
  about: With no passage both owners see a force. Once one lets it in, only that one does.
  state:
    hexes: {"1013": {worlds: {outpost: {name: Outpost, status: control world, owner: green}}}}
    factions:
      red:
        units:
          r1: {name: A, fp: 1, mobility: mobile, hex: "1012"}
          r2: {name: B, fp: 2, mobility: mobile, hex: "1012"}
  orders: {red: [{move: A, via: "1013", to: "1114"}]}
  expect:
    events: [{kind: intruders, to: blue}, {kind: intruders, to: green}]
  then:
    - orders: {red: [{move: B, via: "1013", to: "1114"}], green: [{passage: red}]}
      expect:
        events: [{kind: guests, to: green}]
        no_events: [{kind: intruders}]
