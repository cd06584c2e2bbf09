# Rebellions, bribes, replaced generals and governors, and turncoats.
- id: loyalty-check
  rule: [tw.intel.loyalty-check, tw.intel.replace-governor]
  about: The units that switch stay in their owner's hands, and it sees nothing.
  state:
    factions:
      red: &plotter
        agency:
          cells: 1
          operations: {m: {mission: replace governor, world: bluegate, against: blue, paid: 2000, due: 2}}
      blue: &garrison
        units:
          b1: &levy {name: Levy, world: bluegate, at: city, loyalty: questionable, battalions: [{type: light mech}]}
          b2: &first {name: First Line, world: bluegate, battalions: [{type: light mech}]}
          b3: {name: Second Line, world: bluegate, battalions: [{type: light mech}]}
          b4: &zealots {name: Zealots, world: bluegate, loyalty: fanatical, battalions: [{type: light mech}]}
  dice:
    - &replaced {purpose: replace governor, roll: 10}
    - {purpose: loyalty check, role: b2, roll: 5}
    - {purpose: loyalty check, role: b3, roll: 6}
  expect:
    events:
      - {kind: covert_succeeded, to: red, turned: [First Line, Levy]}
      - {kind: covert_surveyed, to: red, source: First Line and Levy, units: {$count: 4}}
    no_events: [{to: blue}, {to: public, words: ~Bluegate}, {kind: covert_checked, unit: Levy}, {kind: covert_checked, unit: Zealots}]
    state:
      hexes: {"500504": {worlds: {bluegate: {owner: blue}}}}
      factions: {blue: {units: {$count: 4}}}
    views:
      red: {contacts: {governors: [bluegate], turncoats: {$count: 2, b1: absent}}}
      blue: {contacts: {governors: [], revolts: [], turncoats: {$count: 0}}}

- id: a-border-world-goes-with-its-governor
  rule: tw.intel.replace-governor
  about: Mercenaries follow once every native has turned, and the unrest of a conquest is undone.
  state:
    factions:
      red: *plotter
      blue:
        units:
          b1: *levy
          b5: &hired {name: Hirelings, world: bluegate, command: hired, battalions: [{type: light mech}]}
    hexes: {"500504": {worlds: {bluegate: {loyalty: neutral, unrest: true}}}}
  dice: [*replaced]
  expect:
    events: [{kind: world_taken, to: public, victor: red}]
    no_events: [{kind: covert_contact_lost}]
    state:
      hexes: {"500504": {worlds: {bluegate: {owner: red, loyalty: content, unrest: false, held: {$count: 0}}}}}
      factions: {red: {units: {$count: 2}}, blue: {units: {$count: 0}}}

- id: one-loyal-native-holds-the-mercenaries
  rule: tw.intel.replace-governor
  state: {factions: {red: *plotter, blue: {units: {b1: *levy, b4: *zealots, b5: *hired}}}}
  dice: [*replaced]
  expect:
    events: [{kind: covert_succeeded, turned: [Levy]}]

- id: mercenaries-alone-stay-loyal
  rule: tw.intel.replace-governor
  state: {factions: {red: *plotter, blue: {units: {b5: *hired}}}}
  dice: [*replaced]
  expect:
    state: {hexes: {"500504": {worlds: {bluegate: {owner: blue}}}}, underworld: {turncoats: {$count: 0}}}

- id: only-a-bordering-world-changes-hands
  rule: tw.intel.replace-governor
  about: Both worlds are empty. Bluegate borders Red, and Bluehome does not.
  state: {turn: 1, factions: {red: {credits: 2000, agency: {cells: 2}}}}
  orders:
    red: [{spy: replace governor, at: Bluegate}, {spy: replace governor, at: Bluehome}]
  then:
    - {}
    - dice: [*replaced]
      expect:
        state:
          hexes:
            "500504": {worlds: {bluegate: {owner: red, loyalty: content}}}
            "500500": {worlds: {bluehome: {owner: blue}}}
        views: {red: {contacts: {governors: [bluehome]}}}

- id: no-replacing-an-allys-governor
  rule: tw.intel.replace-governor
  state:
    turn: 4
    treaties: {t: {kind: alliance, parties: [red, blue]}}
    factions: {red: {agency: {cells: 1}}}
  orders: {red: [{spy: replace governor, at: Bluegate}]}
  expect:
    check: {red: {errors: ["~an ally's governor"]}}

- id: a-new-governor-wins-units-back
  rule: [tw.intel.turncoats, tw.intel.replace-governor]
  about: It also restores the rank that conquest cost, and no more on a world that lost none.
  state:
    factions:
      blue:
        units: {b1: {name: Levy, world: bluehome, battalions: [{type: light mech}]}}
        agency:
          cells: 2
          operations:
            m: {mission: replace governor, world: bluegate, against: blue, due: 2}
            n: {mission: replace governor, world: bluefield, against: blue, due: 2}
    hexes: {"500504": {worlds: {bluegate: {loyalty: neutral, unrest: true}}}}
    underworld: &double
      turncoats: {t-1: {unit: b1, master: red, governor: bluegate}}
      governors: {g: {world: bluegate, realm: blue, master: red}}
  dice: [*replaced]
  expect:
    events: [{kind: covert_contact_lost, to: red, units: [Levy]}]
    state:
      underworld: {turncoats: {$count: 0}, governors: {$count: 0}}
      hexes:
        "500504": {worlds: {bluegate: {loyalty: content, unrest: false}}}
        "500502": {worlds: {bluefield: {loyalty: content}}}

- id: turncoats-report-when-moved-and-are-swept
  rule: tw.intel.turncoats
  state:
    factions: {blue: {agency: {cells: 2}, units: {b1: *levy}}}
    underworld: *double
  orders:
    blue:
      - {transport: Levy, to: Bluehome}
      - {spy: black sweep, at: Bluehome}
      - {spy: black sweep, at: Bluegate}
  dice: [{purpose: black sweep, roll: 40}]
  expect:
    events:
      - {kind: covert_surveyed, to: red, world: Bluehome, source: Levy}
      - {kind: covert_swept, to: blue, world: Bluehome, turncoats: [[Levy, red]], governor: null}
      - {kind: covert_swept, to: blue, world: Bluegate, turncoats: [], governor: red}
    views: {red: {contacts: {turncoats: {t-1: {name: Levy, world: bluehome}}}}}

- id: a-detachment-stays-turned
  rule: tw.intel.turncoats
  state:
    factions:
      blue: {units: {b1: {name: Levy, world: bluegate, battalions: [{type: light mech}, {type: heavy mech}]}}}
    underworld: *double
  orders: {blue: [{detach: Levy, take: heavy mech, name: Splinter}]}
  expect:
    views: {red: {contacts: {turncoats: {$count: 2, $has: [{name: Splinter}]}}}}

- id: a-staged-replacement
  rule: [tw.intel.failure, tw.intel.replace-governor]
  about: Red sees what it would after a success, until it calls on the unit.
  state: {factions: {red: *plotter, blue: {units: {b1: *levy, b4: *zealots}}}}
  standing: {blue: {false_report: weak}}
  dice: &caught [{purpose: replace governor, roll: 11}, {purpose: failed replace governor, roll: 6}]
  expect:
    events:
      - {kind: covert_succeeded, to: red, turned: [Levy]}
      - {kind: covert_surveyed, to: red, source: Levy, units: [{name: Levy}]}
      - {kind: covert_detected, to: blue, sponsor: red, fed: weak}
    views:
      red:
        own: {agency: {cells: 1}}
        contacts: {governors: [bluegate], turncoats: {$has: [{name: Levy, sham: absent}]}}
  then:
    - orders: {red: [{command: Levy}]}
      expect:
        outcomes: {red: [failed]}
        events: [{kind: covert_commanded, silent: [Levy]}]
        state: {factions: {blue: {units: {$count: 2}}}}

- id: no-world-is-given-up-for-a-lie
  rule: tw.intel.failure
  state: {factions: {red: *plotter, blue: {units: {b1: *levy}}}}
  standing: {blue: {false_report: weak}}
  dice: *caught
  expect:
    events: [{kind: covert_failed, to: red, cell_lost: true}, {kind: covert_detected, fed: none}]
    state: {hexes: {"500504": {worlds: {bluegate: {owner: blue}}}}}

- id: a-replaced-general-strikes
  rule: tw.intel.replace-general
  about: With no name given, the cell picks the strongest regiment there that has a general.
  state:
    turn: 1
    factions:
      red: {agency: {cells: 1}}
      blue:
        units:
          b1: &guards {name: Blue Guards, world: bluegate, battalions: [{type: heavy mech}, {type: heavy mech}, {type: heavy mech}]}
          b2: {name: Blue Scouts, world: bluegate, battalions: [{type: light mech}, {type: light mech}, {type: light mech}]}
  orders: {red: [{spy: replace general, at: Bluegate}, {command: Blue Guards}]}
  expect: {outcomes: {red: [under way, refused]}}
  then:
    - {}
    - dice: [{purpose: replace general, roll: 10}]
      expect:
        no_events: [{to: blue}]
        views: {red: {contacts: {turncoats: {$count: 1, $has: [{name: Blue Guards, general: true}]}}}}
    - expect: {state: {factions: {blue: {units: {$count: 2}}}}}
    - orders: {red: [{command: all at Bluegate}]}
      expect:
        outcomes: {red: [done]}
        events: [{kind: covert_defected, to: blue, units: [Blue Guards], master: red}]
        no_events: [{kind: covert_contact_lost}]
        ledger: {red: {battalions: {tw.intel.turncoats: 3}}}
        state: {engagements: {$has: [{world: bluegate}]}, underworld: {turncoats: {$count: 0}}}

- id: turncoats-strike-by-standing-order
  rule: tw.intel.replace-general
  about: Striking at a treaty partner ends the treaty.
  state:
    treaties: {t: {kind: non-aggression, parties: [red, blue]}}
    factions: {blue: {units: {b1: *guards}}}
    underworld: &general {turncoats: {t-1: {unit: b1, master: red}}}
  standing: {red: {turncoats: strike}}
  expect:
    state: {treaties: {$count: 0}, factions: {red: {units: {$has: [{name: Blue Guards}]}}}}

- id: turncoats-assist-a-landing
  rule: tw.intel.replace-general
  state:
    factions:
      red: &invader
        units: &expedition
          r1: {name: Red Lancers, world: redgate, battalions: [{type: heavy mech}]}
          r2: {name: Lifter, world: redgate, hull: {type: union}}
          r3: {name: Jumper, world: redgate, hull: {type: merchant}}
      blue: {units: {b1: *guards}}
    underworld: *general
  standing: {red: {turncoats: assist}}
  expect: {no_events: [{kind: covert_defected}]}
  then:
    - orders: &invasion {red: [{assault: Bluegate, with: Red Lancers, at: port}]}
      expect:
        events: [{kind: covert_defected}, {kind: world_taken, victor: red, loyalty: neutral}]

- id: a-hold-ends-at-two-battalions
  rule: tw.intel.replace-general
  state: {factions: {blue: {units: {b1: *guards}}}, underworld: *general}
  orders: {blue: [{detach: Blue Guards, take: heavy mech, name: Splinter}]}
  expect:
    events: [{kind: covert_contact_lost, to: red}]
    state: {underworld: {turncoats: {$count: 0}}}

- id: a-hold-ends-with-the-general
  rule: [tw.intel.replace-general, tw.intel.assassinate]
  state:
    factions:
      blue: {units: {b1: *guards}}
      green:
        agency:
          cells: 1
          operations: {m: {mission: assassinate general, against: blue, unit: Blue Guards, due: 2}}
    underworld: *general
  dice: [{purpose: assassinate general, roll: 20}]
  expect:
    state: {underworld: {turncoats: {$count: 0}}}

- id: an-owner-replaces-its-own-general
  rule: tw.intel.replace-general
  state: {turn: 1, factions: {blue: {agency: {cells: 1}, units: {b1: *guards}}}, underworld: *general}
  orders: {blue: [{spy: replace general, unit: Blue Guards, against: blue}]}
  then:
    - {}
    - dice: [{purpose: replace general, roll: 10}]
      expect:
        events: [{kind: covert_succeeded, to: blue, own: true}]
        state: {underworld: {turncoats: {$count: 0}}}

- id: incitement-costs-a-rank-and-units
  rule: [tw.intel.incite, tw.intel.loyalty-check]
  about: The rebels wait for Red, and join it when it lands.
  state:
    factions:
      red: {units: *expedition, agency: {cells: 1}}
      blue: *garrison
    hexes: {"500504": {worlds: {bluegate: {loyalty: neutral}}}}
  orders: &incite {red: [{spy: incite rebellion, at: Bluegate}]}
  dice: [{purpose: incite rebellion, roll: 25}, {purpose: loyalty check, roll: 6}]
  expect:
    events:
      - {kind: covert_rising, to: public, loyalty: discontent, factions: []}
      - {kind: covert_mutiny, to: blue, units: [Levy], factions: []}
      - {kind: covert_checked, unit: First Line, chance: 5}
    state: {rebels: {$count: 1}, factions: {red: {agency: {operations: {$count: 1}}}}}
    views: {red: {contacts: {rebels: {bluegate: 1 light mech}}}, blue: {contacts: {rebels: {$count: 0}}}}
  then:
    - orders: *invasion
      expect:
        events: [{kind: covert_rallied, to: red, units: [Levy]}, {kind: covert_agitator_back}]
        state: {rebels: {$count: 0}}

- id: a-loyal-world-resists-incitement
  rule: tw.intel.incite
  state:
    factions: {red: {agency: {cells: 1}}, blue: *garrison}
    hexes: {"500504": {worlds: {bluegate: {loyalty: loyal}}}}
  orders: *incite
  dice: [{purpose: incite rebellion, roll: 11}]
  expect:
    outcomes: {red: [failed]}
    state: {rebels: {$count: 0}, hexes: {"500504": {worlds: {bluegate: {loyalty: loyal}}}}}

- id: counter-spies-catch-the-agitator
  rule: tw.intel.incite
  state: {factions: {red: {agency: {cells: 1}}, blue: {agency: {cells: 2}, units: {b1: *levy}}}}
  orders: *incite
  dice: [{purpose: incite rebellion, roll: 1}]
  then:
    - orders: {blue: [{spy: counter, at: Bluegate, cells: 2}]}
      dice: [{purpose: counter, roll: 25}]
      expect:
        events: [{kind: covert_agitator_caught, to: blue, sponsor: red}]
        state:
          rebels: {$count: 1}
          underworld: {sponsors: {$count: 0}}
          factions: {red: {agency: {cells: 0, operations: {$count: 0}}}}
          hexes: {"500504": {worlds: {bluegate: {loyalty: content}}}}

- id: a-bribe-and-a-rising-are-two-checks
  rule: tw.intel.loyalty-check
  state: {factions: {red: {agency: {cells: 2}}, blue: {units: {b2: *first}}}}
  orders: {red: [{spy: incite rebellion, at: Bluegate}, {spy: bribe governor, at: Bluegate}]}
  dice:
    - {purpose: incite rebellion, roll: 1}
    - &bribed {purpose: bribe governor, roll: 20}
    - {purpose: loyalty check, count: 0, roll: 99}
    - {purpose: loyalty check, count: 1, roll: 5}
  expect:
    state: {rebels: {$has: [{name: First Line}]}}

- id: bribe-money-turns-reliable-units
  rule: tw.intel.bribe
  about: Of 1,300 the governor hands out 650, as six lots of 5 points.
  state: {factions: {red: {agency: {cells: 1}}, blue: *garrison}}
  orders: {red: [{spy: bribe governor, at: Bluegate, bribe: 1300}]}
  dice:
    - *bribed
    - {purpose: bribe money, roll: 1}
    - {purpose: bribe money, count: 5, roll: 2}
    - {purpose: loyalty check, roll: 30}
  expect:
    ledger: {red: {credits: {tw.intel.bribe: -1300}}}
    events:
      - {kind: covert_checked, to: gm, unit: First Line, chance: 30, turned: true}
      - {kind: covert_checked, to: gm, unit: Second Line, chance: 10, turned: false}
      - {kind: covert_succeeded, to: red, turned: [First Line, Levy]}
      - {kind: covert_rising, to: public, factions: []}
    views: {blue: {contacts: {revolts: [bluegate], governors: []}}}

- id: a-bribed-governor-welcomes-the-briber
  rule: tw.intel.bribe
  state:
    factions: {red: *invader}
    rebels: {x: *levy}
    underworld: &revolt
      sponsors: {x: red}
      governors: {g: {world: bluegate, realm: blue, master: red, rebel: true}}
  orders: *invasion
  expect:
    events: [{kind: covert_rallied, units: [Levy]}, {kind: world_taken, victor: red, loyalty: content}]
    no_events: [{kind: covert_governor_slain}]
    state: {underworld: {governors: {$count: 0}}}

- id: a-dead-governor-welcomes-no-one
  rule: [tw.intel.bribe, tw.intel.assassinate]
  about: Until he is killed, he cannot be replaced.
  state:
    turn: 1
    factions: {red: *invader, blue: {agency: {cells: 2}}}
    rebels: {x: *levy}
    underworld: *revolt
  orders:
    blue: [{spy: assassinate governor, at: Bluegate}, {spy: replace governor, at: Bluegate}]
  expect:
    outcomes: {blue: [under way, refused]}
  then:
    - {}
    - dice: [{purpose: assassinate governor, roll: 20}]
      expect: {events: [{kind: covert_governor_slain, to: public}]}
    - orders: *invasion
      expect: {events: [{kind: world_taken, victor: red, loyalty: neutral}]}

- id: a-governor-with-no-defenders-is-slain
  rule: tw.intel.bribe
  state: {factions: {blue: {units: {b4: *zealots}}}, underworld: *revolt}
  expect:
    events: [{kind: covert_governor_slain, to: public}]
    state: {underworld: {governors: {$count: 0}, sponsors: {$count: 0}}}

- id: raiders-kill-a-replaced-governor
  rule: tw.intel.replace-governor
  about: The units that he turned stay turned.
  state: {factions: {red: *invader, blue: {units: {b1: *levy}}}, underworld: *double}
  orders: {red: [{raid: Bluegate, for: headhunting, kill: governor, with: Red Lancers}]}
  dice: [{purpose: raid, roll: 1}]
  expect:
    state: {underworld: {governors: {$count: 0}, turncoats: {$count: 1}}}

- id: a-refused-bribe
  rule: tw.intel.bribe-refused
  state: {factions: {red: {agency: {cells: 2}}, blue: *garrison}}
  orders: {red: [{spy: bribe governor, at: Bluegate, bribe: 1501, cells: 2}]}
  dice: [{purpose: bribe governor, roll: 26}, {purpose: failed bribe governor, roll: 1}]
  expect:
    outcomes: {red: [failed]}
    ledger:
      red: {credits: {tw.intel.bribe: -1501}}
      blue: {credits: {tw.intel.bribe-refused: 750}}
    events: [{kind: covert_detected, to: blue, seized: 750, sponsor: null}]
    state: {rebels: {$count: 0}, factions: {red: {agency: {cells: 1}}}}

- id: plots-on-a-conquered-world-are-refunded
  rule: [tw.intel.missions, tw.ppc.own]
  state:
    factions: {red: *invader, green: {agency: {cells: 1}}}
  orders:
    red: [{assault: Bluegate, with: Red Lancers, at: port}]
  then:
    - orders:
        red: [{assault: Bluegate, with: Red Lancers, at: base}]
        green: [{spy: incite rebellion, at: Bluegate, repeat: true}]
        blue: [{propaganda: Bluegate}]
      expect:
        outcomes: {green: [skipped], blue: [skipped]}
        ledger: {green: {credits: {tw.intel.incite: 0}}, blue: {credits: {tw.ppc.own: 0}}}
    - expect:
        events: [{kind: lapsed, to: green, words: ~does not belong to Blue Realm}]

- id: no-clan-takes-a-capital-enclave-by-a-coup
  rule: [tw.intel.replace-governor, tw.intel.turncoats, tw.clan.capital]
  about: The whole garrison turns and the world borders Wolf, but the Council has not opened it.
  state:
    hexes: {"500494": {worlds: {beargate: {owner: wolf}}}}
    factions:
      wolf:
        agency: {cells: 1, operations: {m: {mission: replace governor, world: bearhome, against: bear, due: 2}}}
      bear:
        units: {b1: {name: Keepers, world: bearhome, loyalty: questionable, battalions: [{type: light mech}]}}
  dice: [{purpose: replace governor, roll: 1}]
  expect:
    events: [{kind: covert_succeeded, to: wolf, turned: [Keepers]}]
    state: {hexes: {"500492": {worlds: {bearhome: {owner: bear}}}}}
  then:
    - orders: {wolf: [{command: Keepers}]}
      expect:
        events: [{kind: covert_commanded, to: wolf, waiting: [Keepers]}]
        state:
          factions: {bear: {units: {$count: 1}}}
          hexes: {"500492": {worlds: {bearhome: {owner: bear, held: {$count: 0}}}}}

- id: a-condemned-capital-enclave-falls-to-a-coup
  rule: [tw.intel.replace-governor, tw.clan.capital]
  state:
    council: {sentences: {bear: {turn: 1, absorber: wolf}}}
    hexes: {"500494": {worlds: {beargate: {owner: wolf}}}}
    factions:
      wolf:
        agency: {cells: 1, operations: {m: {mission: replace governor, world: bearhome, against: bear, due: 2}}}
  dice: [{purpose: replace governor, roll: 1}]
  expect:
    state: {hexes: {"500492": {worlds: {bearhome: {owner: wolf}}}}}

- id: a-governor-lives-while-any-rebel-does
  rule: tw.intel.bribe
  about: These rebels have lost touch with Red, as when its agitator is caught.
  state:
    factions: {blue: {units: {b4: *zealots}}}
    rebels: {x1: *levy}
    underworld: {governors: {g: {world: bluegate, realm: blue, master: red, rebel: true}}}
  expect:
    no_events: [{kind: covert_governor_slain}]
    state: {underworld: {governors: {$count: 1}}}

- id: an-agitator-is-hunted-in-its-last-turn
  rule: tw.intel.incite
  state: &last-turn
    factions:
      red: {agency: {cells: 1, operations: {m: {mission: incite rebellion, world: bluegate, against: blue, due: 2}}}}
      blue: {agency: {cells: 1}}
  orders: &hunt {blue: [{spy: counter, at: Bluegate}]}
  dice: [{purpose: counter, roll: 20}]
  expect:
    events: [{kind: covert_agitator_caught, to: blue, sponsor: red}]
    state: {factions: {red: {agency: {cells: 0}}}}

- id: an-agitator-that-is-missed-comes-home
  rule: tw.intel.incite
  state: *last-turn
  orders: *hunt
  dice: [{purpose: counter, roll: 21}]
  expect:
    events: [{kind: covert_agitator_back, to: red}]
    state: {factions: {red: {agency: {cells: 1, operations: {$count: 0}}}}}
