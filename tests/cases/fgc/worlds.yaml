- id: improvements-take-two-turns
  rule: fgc.hex.improvements
  about: A factory, shipyard and recharge station are paid for at once and serve two turns later.
  state: {factions: {red: {rp: 144}}}
  orders:
    red:
      - {improve: Redhome, with: military factory}
      - {improve: Redhome, with: SY}
      - {improve: Redhome, with: recharge station}
  expect:
    outcomes: {red: [under way, under way, under way]}
    ledger: {red: {RP: {fgc.hex.improvements: -144}}}
    events: [{kind: work_progress, to: red, words: "~ready for turn 3"}]
    views: {blue: {projects: {$count: 0}}, red: {projects: {$count: 3}}}
    no_events: [{to: public}]
  then:
    - expect:
        ledger: {red: {RP: {fgc.econ.income: 2.5}}}
        state: {projects: {$count: 0}}
        events:
          - {kind: improvement_opened, to: public, section: Realms, facility: shipyard}
          - {kind: work_progress, to: red, words: The new shipyard at Redhome is finished.}
    - expect:
        ledger: {red: {RP: {fgc.econ.income: 5}}}
        check: {red: {budget: {factory capacity: {available: 2}, shipyard capacity: {available: 3}}}}

- id: improvements-are-not-part-paid
  rule: fgc.hex.improvements
  about: An improvement that cannot be paid for in full is skipped.
  state: {factions: {red: {rp: 21}}}
  orders: {red: [{improve: Redhome, with: MF}]}
  expect: {outcomes: {red: [skipped]}, state: {factions: {red: {rp: 23.5}}}}

- id: contest-holds-up-work
  rule: [fgc.hex.improvements, fgc.hex.status]
  about: Work that falls due in a contested hex waits.
  state:
    projects: {p1: {world: redgate, work: improvement, facility: MF, due: 1}}
    hexes: {"1012": {worlds: {foothold: {name: Foothold, owner: blue}}}}
  expect:
    state: {projects: {$count: 1}}
    events: [{kind: work_progress, to: red, words: "~while the hex is contested"}]

- id: hidden-work-stays-hidden
  rule: [fgc.hex.improvements, fgc.hex.upgrade]
  about: Nothing done on a hidden world is announced, and units built there are not named for it.
  state:
    factions: {red: {rp: 50}}
    hexes:
      "0505":
        worlds:
          deep: {name: Deep, status: control world, owner: red, hidden: true, improvements: [{kind: MF}]}
  orders:
    red: [{improve: Deep, with: IC}, {upgrade: Deep}, {build: light mech company, at: Deep}]
  expect:
    outcomes: {red: [done, done, done]}
    no_events: [{to: public}, {kind: delivery, unit: "~Deep"}]

- id: member-worlds-hold-no-improvements
  rule: [fgc.hex.worlds, fgc.hex.pf]
  about: Improvements need a control world, and a prestigious facility is not for sale.
  state:
    factions: {red: {rp: 100}}
    hexes: {"1010": {worlds: {moon: {name: Moon, owner: red}}}}
  orders: {red: [{improve: Moon, with: MF}, {improve: Redhome, with: PF}]}
  expect:
    outcomes: {red: [refused, refused]}
    check: {red: {errors: ["~Order “upgrade: Moon” first", "~only the GM grants one"]}}

- id: one-ic-to-a-hex
  rule: fgc.hex.ic
  about: An IC costs 24 RP and takes one turn. A hex holds one, and a Homeworlds hex none.
  state:
    factions: {red: {rp: 100}}
    hexes:
      "1010": {worlds: {twin: {name: Twin, status: control world, owner: red}}}
      "0505": {worlds: {zone: {name: Zone, status: homeworld zone, owner: red}}}
  orders:
    red:
      - {improve: Redhome, with: IC}
      - {improve: Zone, with: IC}
      - {improve: Redgate, with: IC}
      - {improve: Redgate, with: IC}
  expect:
    outcomes: {red: [done, refused, refused, refused]}
    ledger: {red: {RP: {fgc.hex.ic: -24}}}
    views: {public: {hexes: {"1010": {worlds: {redhome: {improvements: [{kind: improved communications}]}}}}}}
  then:
    - orders: {red: [{improve: Twin, with: IC}]}
      expect: {check: {red: {errors: ["~already has an IC"]}}}

- id: allies-race-for-an-ic
  rule: fgc.hex.ic
  about: When two owners of a hex finish an IC together, one is built and the other is refunded.
  state:
    factions: {red: {rp: 24, friends: [blue]}, blue: {rp: 24, friends: [red]}}
    hexes: {"1012": {worlds: {twin: {name: Twin, status: control world, owner: blue}}}}
  orders: {red: [{improve: Redgate, with: IC}], blue: [{improve: Twin, with: IC}]}
  expect:
    events: [{kind: improvement_opened}, {kind: work_progress, refund: 24, words: "~its one IC"}]

- id: upgrades
  rule: fgc.hex.upgrade
  about: A member world becomes a control world for 12 RP, and then a regional capital for 24.
  state:
    factions: {red: {rp: 36}}
    hexes: {"1010": {worlds: {moon: {name: Moon, owner: red}}}}
  orders: {red: [{upgrade: Moon}, {upgrade: Redhome}, {upgrade: Freehold}]}
  expect:
    outcomes: {red: [done, refused, refused]}
    ledger: {red: {RP: {fgc.hex.upgrade: -12}}}
    events: [{kind: world_reclassed, to: public, words: Moon (1010) is now a control world of Red Realm.}]
  then:
    - orders: {red: [{upgrade: Moon}]}
      expect:
        ledger: {red: {RP: {fgc.econ.income: 2.75, fgc.hex.upgrade: -24}}}
        state: {hexes: {"1010": {worlds: {moon: {status: regional capital}}}}}

- id: move-the-capital
  rule: fgc.hex.national-capital
  about: A new capital takes the turn's income but not the bank. The old one becomes regional.
  state: {factions: {red: {rp: 7}}}
  orders: {red: [{capital: Redfield}]}
  expect:
    ledger: {red: {RP: {fgc.hex.national-capital: -2.5, closing: 7}}}
    state:
      factions: {red: {capital: redfield}}
      hexes:
        "1010": {worlds: {redhome: {status: regional capital}}}
        "1011": {worlds: {redfield: {status: national capital}}}

- id: capital-refusals
  rule: fgc.hex.national-capital
  about: A faction names one capital, which must be at least a control world and not the present one.
  state: {hexes: {"1010": {worlds: {moon: {name: Moon, owner: red}}}}}
  orders: {red: [{capital: Moon}, {capital: Redhome}, {capital: Redfield}, {capital: Redgate}]}
  expect: {outcomes: {red: [refused, refused, refused, refused]}}

- id: extra-capitals-are-demoted
  rule: fgc.hex.national-capital
  about: A second national capital, however it came about, becomes a regional one.
  state: {hexes: {"1011": {worlds: {redfield: {status: national capital}}}}}
  expect:
    state:
      factions: {red: {capital: redhome}}
      hexes: {"1011": {worlds: {redfield: {status: regional capital}}}}

- id: regional-capital-falls
  rule: fgc.hex.regional-loss
  about: For one turn, the loser earns nothing within two hexes. Its other worlds still pay.
  state:
    factions:
      red: &invader
        permanent_mp: 20
        units: {r1: {name: Red Guards, fp: 5, hex: "1012", world: redgate}}
    hexes:
      "1013": {worlds: {bluegate: {status: regional capital}}}
      "1016": {worlds: {bluerim: {name: Bluerim, status: control world, owner: blue}}}
  orders: &invasion {red: [{invade: Bluegate, with: Red Guards}]}
  expect:
    events:
      - {kind: world_taken, to: public, section: Conquests, victor: red, loser: blue}
      - {kind: capital_lost, to: blue, until: 2}
  then:
    - expect:
        ledger:
          blue: {RP: {fgc.econ.income: 2.5, fgc.hex.regional-loss: -2.25}}
          red: {RP: {fgc.econ.income: 3.5, fgc.hex.regional-loss: absent}}
        state: {factions: {blue: {no_income_until: {$count: 0}}}}
    - expect: {ledger: {blue: {RP: {fgc.hex.regional-loss: absent}}}}

- id: members-fall-with-the-last-greater-world
  rule: fgc.hex.worlds
  about: The loser's member worlds surrender, and so do a bystander's. A hidden one stays unseen.
  state:
    factions: {red: *invader}
    hexes:
      "1013":
        worlds:
          moon: {name: Moon, owner: blue}
          rock: {name: Rock}
          refuge: {name: Refuge, owner: blue, hidden: true}
  orders: *invasion
  expect:
    state:
      hexes:
        "1013":
          contested: false
          worlds: {moon: {owner: red}, rock: {owner: red}, refuge: {owner: blue}}
    events: [{kind: members_surrendered, to: public, worlds: [Moon]}]
    no_events: [{words: "~Refuge"}]

- id: members-hold-while-a-greater-world-does
  rule: [fgc.hex.worlds, fgc.hex.status]
  about: With a second control world in the hex, the member world stays and the hex is contested.
  state:
    factions: {red: *invader}
    hexes:
      "1013":
        worlds:
          moon: {name: Moon, owner: blue}
          twin: {name: Twin, status: control world, owner: blue}
  orders: *invasion
  expect:
    state: {hexes: {"1013": {contested: true, worlds: {bluegate: {owner: red}, moon: {owner: blue}}}}}

- id: what-passes-with-a-world
  rule: [fgc.build.captured, fgc.hex.improvements, fgc.build.multi-turn]
  about: The victor gets the plants, in their old tooling, and the projects. The builds are lost.
  state:
    factions: {red: *invader, blue: {tech: clan, rp: 30}}
    hexes: {"1013": {worlds: {bluegate: {improvements: [{kind: MF}]}}}}
  orders:
    red: [{invade: Bluegate, with: Red Guards}]
    blue: [{improve: Bluegate, with: MF}, {build: light mech binary, at: Bluegate}]
  expect:
    outcomes: {blue: [failed, failed]}
    state: {factions: {blue: {units: {$count: 0}, builds: {$count: 0}}}}
    events: [{kind: spoils, to: red, projects: [new military factory], captured: [1 military factory]}]
  then:
    - expect:
        state: {hexes: {"1013": {worlds: {bluegate: {improvements: [{tech: clan}, {tech: null}]}}}}}

- id: a-realm-falls
  rule: [fgc.hex.national-capital, fgc.hex.worlds]
  about: A captured national capital becomes regional. A faction with no world left plays on.
  state: {factions: {red: *invader}}
  orders: {red: [{invade: Greenhome, with: Red Guards}]}
  expect:
    state:
      factions: {red: {capital: redhome}, green: {capital: null}}
      hexes: {"0913": {worlds: {greenhome: {owner: red, status: regional capital}}}}
    events: [{kind: realm_fallen, to: public, faction: green}]
  then:
    - orders: {green: [{capital: Greenhome}, {build: light mech company, at: Greenhome}]}
      expect:
        outcomes: {green: [refused, refused]}
        state: {factions: {green: {rp: 2}}}
        no_events: [{kind: realm_fallen}]
