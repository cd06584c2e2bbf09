- id: explore
  rule: fgc.econ.explore
  about: Six worlds give +3 at most. The find is public, and must wait ten turns for an upgrade.
  state:
    factions: {red: {rp: 40}}
    hexes:
      "1010": {worlds: {a: {name: A}, b: {name: B}, c: {name: C}, d: {name: D}, e: {name: E}}}
  dice: [{purpose: exploration, roll: 6}]
  orders: {red: [{explore: Redhome, name: Haven}]}
  expect:
    ledger: {red: {RP: {fgc.econ.explore: -8}}}
    state: {hexes: {"1010": {worlds: {$count: 7}}}}
    events:
      - {kind: searched, to: red, totals: [9], found: [Haven]}
      - {kind: world_found, to: public, world: Haven, owner: red}
  then:
    - orders: {red: [{upgrade: Haven}]}
      expect: {events: [{kind: refused, words: "~from turn 11"}]}

- id: explore-uncharted
  rule: fgc.econ.explore
  about: An empty hex gives -1, and each success is a world of its own, for rivals too.
  state: {factions: {red: {rp: 40}, blue: {rp: 40}}}
  dice: [{purpose: exploration, roll: 10}, {purpose: exploration, role: red, count: 0, roll: 9}]
  orders: {red: [{explore: "1210", count: 3}], blue: [{explore: "1210"}]}
  expect:
    ledger: {red: {RP: {fgc.econ.explore: -24}}}
    events: [{kind: searched, to: red, totals: [8, 9, 9]}]
    views: {public: {hexes: {"1210": {worlds: {$count: 3}}}}}

- id: explore-out-of-bounds
  rule: fgc.econ.explore
  about: A rival's hex cannot be searched, nor one beyond a campaign's range.
  tables: {development: {exploration: {range: 2}}}
  orders: {red: [{explore: Bluegate}, {explore: "2020"}]}
  expect:
    outcomes: {red: [refused, refused]}

- id: explore-lead
  rule: fgc.econ.explore-lead
  about: A lead counts for nothing until the GM accepts it.
  state: {factions: {red: {rp: 40}}}
  dice: [{purpose: exploration, roll: 6}]
  orders: {red: [{explore: Redhome, lead: The survey in our last post}]}
  expect:
    outcomes: {red: [failed]}
    questions: {lead-red-1010: {default: "no"}}
  then:
    - dice: [{purpose: exploration, roll: 6}]
      gm: {lead-red-1010: "yes"}
      orders: {red: [{explore: Redhome, lead: The survey in our last post}]}
      expect: {events: [{kind: searched, lead: true, totals: [9], found: {$count: 1}}]}

- id: research
  rule: fgc.econ.research
  about: Only three facilities count, and every third turn from the twentieth is free.
  state:
    turn: 23
    factions: {red: {rp: 20}}
    hexes:
      "1010":
        worlds:
          redhome: {improvements: [{kind: PF}, {kind: PF}, {kind: PF}, {kind: PF}, {kind: PF}]}
  dice: [{purpose: research, role: red, roll: 9}]
  orders: {red: [{research: true}]}
  expect:
    check: {red: {errors: []}}
    events: [{kind: researched, to: red, target: 9, success: true, free: true}]
    ledger: {red: {RP: {fgc.econ.research: absent}}}
  then:
    - dice: [{purpose: research, roll: 8}]
      orders: {red: [{research: true}]}
      expect:
        outcomes: {red: [failed]}
        ledger: {red: {RP: {fgc.econ.research: -5}}}
    - expect: {no_events: [{kind: researched}]}
    - dice: [{purpose: research, role: red, roll: 12}]
      expect:
        events:
          - {kind: researched, to: red, success: true, free: true}
          - {kind: researched, to: blue, target: 12}
        ledger: {red: {RP: {fgc.econ.research: absent}}}

- id: research-once-a-turn
  rule: fgc.econ.research
  about: Two orders for a roll are both dropped.
  orders: {red: [{research: true}, {research: true}]}
  expect:
    outcomes: {red: [refused, refused]}

- id: breakthrough
  rule: fgc.econ.breakthrough
  about: The house chart pays unless the GM answers, and facilities add to the roll on it.
  state:
    factions: {red: {rp: 20}}
    hexes: {"1010": {worlds: {redhome: {improvements: [{kind: PF}]}}}}
  dice: [{purpose: research, roll: 11}, {purpose: breakthrough, roll: 8}]
  orders: {red: [{research: true, repeat: true}]}
  expect:
    questions: {breakthrough-red: {text: "~with 9 on the chart"}}
    ledger: {red: {RP: {fgc.econ.breakthrough: 30}}}
    no_events: [{kind: researched, to: public}]
  then:
    - dice: [{purpose: research, roll: 11}]
      gm: {breakthrough-red: Triple-strength myomer}
      expect:
        ledger: {red: {RP: {fgc.econ.breakthrough: absent}}}
        state: {factions: {red: {breakthroughs: [{turn: 1}, {text: Triple-strength myomer}]}}}
        views: {public: {factions: {red: {breakthroughs: absent}}}}

- id: explore-one-name-twice
  rule: fgc.econ.explore
  about: Finds in two hexes do not share a name.
  state: {factions: {red: {rp: 40}}}
  dice: [{purpose: exploration, roll: 12}]
  orders: {red: [{explore: Redhome, name: Haven}, {explore: Redgate, name: Haven}]}
  expect:
    events: [{kind: world_found, place: "1010", world: Haven}, {kind: world_found, place: "1012"}]
    no_events: [{kind: world_found, place: "1012", world: Haven}]
