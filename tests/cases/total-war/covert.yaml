# Cells, surveys, failure, sabotage and assassination.
- id: cells-are-recruited-and-paid
  rule: tw.intel.missions
  about: New cells cost 1,000, work from next turn, and then cost 25 a turn.
  orders:
    red: [{recruit: 2}, {spy: survey, at: Bluegate}]
  expect:
    outcomes: {red: [done, refused]}
    check: {red: {errors: ["~you have 0 free"]}}
    ledger: {red: {credits: {tw.intel.missions: -2000}}}
    state: {factions: {red: {agency: {cells: 2}}}}
  then:
    - expect:
        ledger: {red: {credits: {tw.intel.missions: -50}}}

- id: unpaid-cells-disband
  rule: tw.intel.missions
  about: With 30 credits for three cells, two go, and the mission that needed them is called off.
  tables: {economy: {income_per_head: 0}}
  state: {factions: {red: {credits: 30, agency: {cells: 3}}}}
  orders:
    red:
      - {spy: counter, at: Redhome, priority: 1}
      - {spy: counter, at: Redgate, cells: 2}
  expect:
    outcomes: {red: [done, skipped]}
    events: [{kind: covert_cells_quit, to: red, cells: 2}]
    state: {factions: {red: {agency: {cells: 1}}}}

- id: a-cell-runs-one-mission
  rule: tw.intel.missions
  state: {factions: {red: {agency: {cells: 2}}}}
  orders:
    red: [{spy: survey, at: Bluegate, cells: 2}, {spy: survey, at: Bluehome}]
  expect:
    outcomes: {red: [refused, refused]}
    events: [{kind: refused, words: "~need 3 free cells, and the limit is 2"}]

- id: missions-that-make-no-sense
  rule: [tw.intel.missions, tw.intel.assassinate]
  state: {factions: {red: {agency: {cells: 9}}}}
  orders:
    red:
      - {spy: survey}
      - {spy: sabotage pd, at: Bluegate}
      - {spy: incite rebellion, at: Redgate}
      - {spy: counter, at: Bluegate}
      - {spy: trace propaganda, at: Redgate}
      - {spy: survey, at: Bluegate, bribe: 1000}
      - {spy: bribe governor, at: Bluegate, bribe: 999}
      - {spy: assassinate leader, against: Blue Realm}
      - {spy: replace leader, against: Blue Realm}
      - {spy: survey, at: Bluegate, cells: 0}
  expect:
    check:
      red:
        errors:
          - ~Add “at”
          - ~has no planetary defences
          - ~is your own world
          - ~you have no units there
          - ~no propaganda attack
          - ~only for “bribe governor”
          - ~at least 1000
          - ~needs a production turn
          - ~a leader cannot be replaced
          - ~cells

- id: survey-reports-the-garrison
  rule: tw.intel.missions
  about: The dice go to the GM alone, and the target hears nothing.
  state: &watched
    factions:
      red: {agency: {cells: 1}}
      blue:
        leader: {name: The Duke, world: bluegate}
        units:
          b1: {name: Blue Guards, world: bluegate, battalions: [{type: heavy mech}]}
          b2: {name: Blue Militia, world: bluegate, battalions: [{type: standard infantry}]}
          b3: {name: Blue Reserve, world: bluefield, battalions: [{type: assault mech}]}
  orders: &survey
    red: [{spy: survey, at: Bluegate}]
  dice: [{purpose: survey, roll: 60}]
  expect:
    outcomes: {red: [done]}
    ledger: &survey-cost {red: {credits: {tw.intel.missions: -125}}}
    events:
      - kind: covert_surveyed
        to: red
        leaders: [blue]
        units:
          - {name: Blue Guards, at: base, strength: 50, quality: "green, reliable"}
          - {name: Blue Militia, strength: 9}
      - {kind: covert_rolled, to: gm, chance: 60, roll: 60}
    no_events: [{to: blue}, {to: public, words: ~Bluegate}, {kind: covert_rolled, to: red}]
    views:
      red: {own: {sightings: [{turn: 2, world: bluegate, faction: blue, strength: 59}]}}

- id: false-survey-weak
  rule: tw.intel.failure
  about: The verdict, the cost and the cell are just as for a true report.
  state: *watched
  orders: *survey
  standing: {blue: {false_report: weak}}
  dice: &exposed [{purpose: survey, roll: 61}, {purpose: failed survey, roll: 6}]
  expect:
    outcomes: {red: [done]}
    ledger: *survey-cost
    events:
      - {kind: covert_surveyed, to: red, leaders: [], units: [{name: Blue Militia}]}
      - {kind: covert_detected, to: blue, sponsor: red, fed: weak}
    no_events: [{kind: covert_failed}, {kind: covert_detected, to: red}]
    views:
      red:
        own:
          agency: {cells: 1}
          sightings: [{turn: 2, world: bluegate, units: [Blue Militia], strength: 9}]

- id: false-survey-strong
  rule: tw.intel.failure
  about: Real units are borrowed from elsewhere, and do not move.
  state: *watched
  orders: *survey
  standing: {blue: {false_report: strong}}
  dice: *exposed
  expect:
    outcomes: {red: [done]}
    views:
      red:
        own:
          sightings:
            - {world: bluegate, at: base, units: [Blue Guards, Blue Militia, Blue Reserve], strength: 119}
    state: {factions: {blue: {units: {b3: {world: bluefield}}}}}

- id: failure-exposed
  rule: tw.intel.failure
  state: *watched
  orders: *survey
  dice: *exposed
  expect:
    outcomes: {red: [failed]}
    events: [{kind: covert_detected, to: blue, caught: true, sponsor: red, fed: none}]
    state: {factions: {red: {agency: {cells: 0}, sightings: []}}}

- id: failure-by-degrees
  rule: tw.intel.failure
  about: Unnoticed on 3, noticed on 4 and caught on 5. None names the sponsor or feeds a report.
  state: *watched
  orders: {red: [{spy: survey, at: Bluegate, repeat: true}]}
  standing: {blue: {false_report: weak}}
  dice: [{purpose: survey, roll: 61}, {purpose: failed survey, roll: 3}]
  expect:
    outcomes: {red: [failed]}
    no_events: [{kind: covert_detected}]
  then:
    - dice: [{purpose: survey, roll: 61}, {purpose: failed survey, roll: 4}]
      expect:
        events: [{kind: covert_detected, to: blue, caught: false, sponsor: null, factions: []}]
        state: {factions: {red: {agency: {cells: 1}}}}
    - dice: [{purpose: survey, roll: 61}, {purpose: failed survey, roll: 5}]
      expect:
        events:
          - {kind: covert_detected, to: blue, caught: true, sponsor: null, factions: []}
          - {kind: covert_failed, to: red, cell_lost: true}
        state: {factions: {red: {agency: {cells: 0}}}}
    - expect:
        events: [{kind: lapsed, to: red}]

- id: movements-are-tracked
  rule: tw.intel.missions
  state: *watched
  orders:
    red: [{spy: movements, at: Bluegate}]
    blue: [{transport: Blue Reserve, to: Bluegate}, {transport: Blue Militia, to: Bluehome}]
  dice: [{purpose: movements, roll: 1}]
  expect:
    events:
      - kind: covert_tracked
        to: red
        moves:
          - {name: Blue Reserve, arrived: true, other: Bluefield}
          - {name: Blue Militia, arrived: false, other: Bluehome}

- id: false-movements
  rule: tw.intel.failure
  about: A garrison that wants to look weak is seen to leave.
  state: *watched
  orders: {red: [{spy: movements, at: Bluegate}]}
  standing: {blue: {false_report: weak}}
  dice: [{purpose: movements, roll: 100}, {purpose: failed movements, roll: 6}]
  expect:
    outcomes: {red: [done]}
    events: [{kind: covert_tracked, moves: [{name: Blue Guards, arrived: false, other: Bluefield}]}]

- id: public-allies-pool-their-cells
  rule: [tw.intel.missions, tw.treaty.alliance]
  about: Three cells and three allied cells defend as six, and sweep as one team.
  state:
    treaties: {t: {kind: alliance, parties: [blue, green]}}
    factions: &services
      red: {agency: {cells: 3}}
      wolf: {agency: {cells: 1}}
      blue: {agency: {cells: 4}}
      green: {agency: {cells: 4}}
  orders: &guarded
    red: [{spy: survey, at: Bluegate, cells: 3}]
    wolf: [{spy: survey, at: Bluegate}]
    blue: [{spy: counter, at: Bluegate, cells: 3}, {spy: black sweep, at: Bluegate}]
    green: [{spy: counter, at: Bluegate, cells: 3}, {spy: black sweep, at: Bluegate}]
  dice: [{purpose: black sweep, roll: 45}]
  expect:
    outcomes: {blue: [done, done], green: [done, done]}
    events:
      - {kind: covert_guarding, to: blue, cells: 6}
      - {kind: covert_rolled, sponsor: red, chance: 40, terms: {extra cells: 10, defending cells: -30}}
      - {kind: covert_rolled, sponsor: wolf, chance: 20, terms: {Clan cells: -10}}

- id: secret-allies-work-alone
  rule: [tw.intel.missions, tw.treaty.alliance]
  state:
    treaties: {t: {kind: alliance, parties: [blue, green], secret: true}}
    factions: *services
  orders: *guarded
  dice: [{purpose: black sweep, roll: 45}]
  expect:
    outcomes: {blue: [done, failed], green: [done, failed]}
    check: {green: {warnings: ["~is secret", "~is secret"]}}
    events: [{kind: covert_rolled, sponsor: red, chance: 55}]

- id: sabotage-takes-one-level
  rule: tw.intel.missions
  about: Two factions succeed against the last level. One does the damage, and one is refunded.
  state:
    factions: {red: {agency: {cells: 1}}, green: {agency: {cells: 1}}}
    hexes: {"500504": {worlds: {bluegate: {pd: 1}}}}
  orders:
    red: [{spy: sabotage pd, at: Bluegate}]
    green: [{spy: sabotage pd, at: Bluegate}]
  dice: [{purpose: sabotage pd, roll: 15}]
  expect:
    state: {hexes: {"500504": {worlds: {bluegate: {pd: 0}}}}}
    events:
      - {kind: covert_sabotaged, to: public, pd: 0, factions: []}
      - {kind: covert_succeeded}
      - {kind: covert_called_off, refund: 1000}

- id: population-sabotage-halves-to-a-floor
  rule: tw.intel.population
  state:
    factions: {red: {credits: 9000, agency: {cells: 1}}}
    hexes: {"500504": {worlds: {bluegate: {population: 1501}}}}
  orders: {red: [{spy: population sabotage, at: Bluegate, cause: a plague, repeat: true}]}
  dice: &plague [{purpose: population sabotage, roll: 10}]
  expect:
    ledger: {red: {credits: {tw.intel.population: -3000}}}
    events: [{kind: covert_catastrophe, to: public, population: 750, factions: [], words: ~a plague}]
  then:
    - dice: *plague
      expect:
        ledger: {blue: {credits: {tw.turn.income: 2550}}}
        state: {hexes: {"500504": {worlds: {bluegate: {population: 500}}}}}
    - expect:
        events: [{kind: lapsed, words: ~as few people}]

- id: population-sabotage-exposed
  rule: tw.intel.population
  about: ComStar hears of it, and no false report can save the sponsor.
  state: {factions: {red: {credits: 1000, agency: {cells: 1}}}}
  orders: {red: [{spy: population sabotage, at: Bluegate}]}
  standing: {blue: {false_report: weak}}
  dice: [{purpose: population sabotage, roll: 11}, {purpose: failed population sabotage, roll: 6}]
  gm: {comstar-red: blackout}
  expect:
    outcomes: {red: [failed]}
    questions: {comstar-red: {text: ~population sabotage on Bluegate}}
    state:
      factions: {red: {blackout: true}}
      hexes: {"500504": {worlds: {bluegate: {population: 2000}}}}

- id: assassination-takes-a-cycle
  rule: [tw.intel.assassinate, tw.intel.missions]
  about: Begun in turn 4, it ties up its cell until it strikes at the end of turn 7.
  state:
    turn: 4
    factions:
      red: {credits: 3000, agency: {cells: 1}}
      blue: {leader: {name: The Duke, world: bluehome}}
  orders: {red: [{spy: assassinate leader, against: Blue Realm}]}
  expect:
    outcomes: {red: [under way]}
    ledger: {red: {credits: {tw.intel.assassinate: -5000}}}
    events: [{kind: covert_begun, due: 7}]
  then:
    - orders: *survey
      expect: {outcomes: {red: [refused]}}
    - expect: {no_events: [{kind: covert_rolled}]}
    - dice: [{purpose: assassinate leader, roll: 5}]
      expect:
        events:
          - {kind: leader_died, to: public, factions: [blue], until: 9}
          - {kind: covert_succeeded, to: red, place: ""}
        state:
          factions:
            red: {agency: {cells: 1, operations: {$count: 0}}}
            blue: {leader: null, mourning_until: 9}

- id: assassin-of-a-dead-leader-is-refunded
  rule: tw.intel.assassinate
  state:
    factions:
      red:
        agency:
          cells: 1
          operations: {m: {mission: assassinate leader, against: blue, paid: 5000, due: 2}}
      blue: {mourning_until: 3}
  expect:
    ledger: {red: {credits: {tw.intel.assassinate: 5000}}}

- id: assassin-follows-a-general
  rule: tw.intel.assassinate
  about: Moving and renaming his regiment does not save him. A wrong name simply fails.
  state:
    turn: 1
    factions:
      red: {agency: {cells: 2}}
      blue:
        units:
          b1: {name: Blue Guards, world: bluegate, battalions: [{type: light mech}, {type: light mech}, {type: light mech}]}
  orders:
    red:
      - {spy: assassinate general, unit: blue guards, against: Blue Realm}
      - {spy: assassinate general, unit: Nobody's Own, against: Blue Realm}
  expect:
    outcomes: {red: [under way, under way]}
  then:
    - orders: {blue: [{transport: Blue Guards, to: Bluehome}, {rename: Blue Guards, to: Azure Guards}]}
    - dice: [{purpose: assassinate general, roll: 20}]
      expect:
        events:
          - {kind: covert_general_killed, to: blue, unit: Azure Guards, world: Bluehome}
          - {kind: covert_succeeded, to: red}
          - {kind: covert_failed, to: red, task: ~Nobody's Own, cell_lost: false}
        state:
          factions: {blue: {units: {b1: {no_general_until: 4}}}}
          underworld: {targets: {$count: 0}}

- id: propaganda-own
  rule: tw.ppc.own
  state: {hexes: {"500506": {worlds: {redgate: {loyalty: neutral, unrest: true}}}}}
  orders: {red: [{propaganda: Redgate, tries: 4}]}
  dice:
    - {purpose: propaganda, roll: 6}
    - {purpose: propaganda, count: 1, roll: 5}
    - {purpose: propaganda, count: 3, roll: 1}
  expect:
    ledger: {red: {credits: {tw.ppc.own: -2000}}}
    events: [{kind: covert_campaigned, to: red, chance: 5, rolls: [6, 5, 6, 1]}]
    state: {hexes: {"500506": {worlds: {redgate: {loyalty: content, unrest: false}}}}}

- id: clans-only-re-educate
  rule: [tw.ppc.own, tw.ppc.attack]
  orders:
    wolf: [{propaganda: Wolfgate}, {propaganda: Bluehome, attack: true}]
    blue: [{propaganda: Wolfhome, attack: true}]
  dice: [{purpose: propaganda, roll: 5}]
  expect:
    outcomes: {wolf: [done, refused], blue: [done]}
    state:
      hexes:
        "500496": {worlds: {wolfgate: {loyalty: loyal}}}
        "500498": {worlds: {wolfhome: {loyalty: neutral}}}

- id: propaganda-limits
  rule: [tw.ppc.attack, tw.ppc.own]
  state: {hexes: {"500510": {worlds: {redhome: {loyalty: loyal}}}}}
  orders:
    red:
      - {propaganda: Bluegate, attack: true, tries: 4}
      - {propaganda: Bluegate}
      - {propaganda: Redhome}
      - {propaganda: Freehold, attack: true}
      - {propaganda: Bluehome, attack: true}
      - {propaganda: Greenhome, attack: true}
  expect:
    check:
      red:
        errors:
          - ~at most 3 tries
          - "~add “attack: yes”"
          - ~already loyal
          - ~no nation
          - ~one propaganda attack
          - ~one propaganda attack

- id: propaganda-attack-is-noticed-and-traced
  rule: [tw.ppc.attack, tw.intel.missions]
  state: {factions: {red: {credits: 200}, blue: {agency: {cells: 1}}}}
  orders: {red: [{propaganda: Bluegate, attack: true, tries: 3}]}
  dice: [{purpose: propaganda, roll: 6}]
  expect:
    outcomes: {red: [failed]}
    ledger: {red: {credits: {tw.ppc.attack: -3000}}}
    events: [{kind: covert_smeared, to: blue, factions: [], until: 6}]
    views: {blue: {contacts: {smeared: [bluegate]}}, red: {contacts: {smeared: []}}}
  then:
    - orders: {blue: [{spy: trace propaganda, at: Bluegate}]}
      dice: [{purpose: trace propaganda, roll: 40}]
      expect:
        events: [{kind: covert_traced, to: blue, factions: [red]}]
        views: {blue: {contacts: {smeared: []}}}

- id: a-trail-goes-cold
  rule: tw.ppc.attack
  state: {turn: 5, underworld: {smears: {p: {world: bluegate, sponsor: red, turn: 2}}}}
  expect: {views: {blue: {contacts: {smeared: [bluegate]}}}}
  then:
    - expect: {views: {blue: {contacts: {smeared: []}}}}

- id: propaganda-moves-one-rank-and-cancels
  rule: [tw.ppc.attack, tw.ppc.own]
  orders:
    red: [{propaganda: Bluegate, attack: true, tries: 2, repeat: true}]
    green: [{propaganda: Bluegate, attack: true, repeat: true}]
    blue: [{propaganda: Bluegate}]
  dice: [{purpose: propaganda, roll: 1}]
  expect:
    state: {hexes: {"500504": {worlds: {bluegate: {loyalty: content}}}}}
  then:
    - dice: [{purpose: propaganda, roll: 1}]
      expect:
        events: [{kind: covert_swayed, to: public, loyalty: neutral, factions: []}]

- id: a-repeating-smear-spares-the-next-owner
  rule: tw.ppc.attack
  about: Green takes Bluegate by a coup, and Red's campaign against Blue does not turn on it.
  state:
    factions:
      green:
        agency: {cells: 1, operations: {m: {mission: replace governor, world: bluegate, against: blue, due: 3}}}
  orders: {red: [{propaganda: Bluegate, attack: yes, repeat: yes}]}
  dice: [{purpose: propaganda, roll: 50}]
  expect: {events: [{kind: covert_smeared, to: blue}]}
  then:
    - dice: [{purpose: replace governor, roll: 1}]
      expect:
        events: [{kind: covert_called_off, to: red, refund: 1000}]
        state: {hexes: {"500504": {worlds: {bluegate: {owner: green}}}}}
    - expect:
        no_events: [{kind: covert_smeared}]
        ledger: {red: {credits: {tw.ppc.attack: absent}}}
