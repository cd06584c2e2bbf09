- id: build-cost
  rule: fgc.build.cost
  about: Two FP cost 2 when transported, 12 when mobile and 20 with LFB, in RP and in capacity.
  tables: {economy: {facilities: {shipyard: {capacity: 30}}}}
  state:
    factions: {red: {rp: 30}, blue: {rp: 30}, green: {rp: 30}}
    hexes:
      "1010": {worlds: {redhome: {improvements: [{kind: MF}]}}}
      "1015": {worlds: {bluehome: {improvements: [{kind: SY}]}}}
      "0913": {worlds: {greenhome: {improvements: [{kind: SY}]}}}
  orders:
    red: [{build: medium mech company, count: 2, at: Redhome}]
    blue: [{build: medium mech company, count: 2, movement: mobile, at: Bluehome}]
    green: [{build: medium mech company, count: 2, movement: LFB mobile, at: Greenhome}]
  expect:
    ledger:
      red: {RP: {fgc.build.cost: -2}, factory capacity: {fgc.build.cost: -2}, FP: {closing: 2}}
      blue: {RP: {fgc.build.cost: -12}, shipyard capacity: {fgc.build.cost: -12}}
      green: {RP: {fgc.build.cost: -20}, shipyard capacity: {fgc.build.cost: -20}}
    state:
      factions:
        red:
          units:
            $count: 1
            $has:
              - {fp: 2, skill: regular, world: redhome, type: 2 × medium mech company, name: "~Redhome Medium Mechs"}
        green: {units: {$has: [{fp: 2, mobility: lfb mobile}]}}

- id: capacity-is-pooled
  rule: fgc.build.capacity
  about: Factories on two worlds serve one site. Capacity that is not used lapses.
  state: &two-factories
    factions: {red: {rp: 10}}
    hexes:
      "1010": {worlds: {redhome: {improvements: [{kind: MF}]}}}
      "1011": {worlds: {redfield: {improvements: [{kind: MF}]}}}
  orders: {red: [{build: heavy mech company, count: 3, at: Redfield, name: Iron Guard, formation: I Corps}]}
  expect:
    outcomes: {red: [done]}
    state: {factions: {red: {units: {$has: [{name: Iron Guard, formation: I Corps, fp: 3.75}]}}}}
    ledger: {red: {factory capacity: {fgc.build.cost: -3.75, closing: 0}}}
    no_events: [{to: public}]
  then:
    - expect: {check: {red: {budget: {factory capacity: {available: 4}}}}}

- id: the-right-plant
  rule: fgc.build.capacity
  about: Ships and DropShips need a shipyard, troops a factory, and every build a world of one's own.
  state:
    hexes:
      "1010": {worlds: {redhome: {improvements: [{kind: MF}]}}}
      "1011": {worlds: {redfield: {improvements: [{kind: SY}]}}}
  orders:
    red:
      - {build: DropShips, fp: 1, at: Redhome}
      - {build: space defenses, fp: 1, at: Redhome}
      - {build: light mech company, at: Redfield}
      - {build: light mech company, at: Bluehome}
      - {build: ground defences, fp: 1, at: Redhome}
      - {build: space defenses, fp: 1, at: Redfield}
  expect:
    outcomes: {red: [refused, refused, refused, refused, done, done]}
    check:
      red:
        errors:
          - This unit needs a shipyard, and Redhome has none of yours. You could build it at “Redfield”.
          - ~needs a shipyard
          - ~needs a military factory
          - ~belongs to Blue Realm
    state:
      factions:
        red: {units: {$has: [{arm: naval, mobility: static}, {arm: ground, mobility: static}]}}

- id: fighters-use-either
  rule: fgc.build.capacity
  about: Fighters draw on shipyards first, then on factories.
  state:
    factions: {red: {rp: 10}}
    hexes: {"1010": {worlds: {redhome: {improvements: [{kind: MF}, {kind: SY}]}}}}
  orders: {red: [{build: aerospace wing, fp: 4, at: Redhome}]}
  expect:
    outcomes: {red: [done]}
    ledger:
      red: {shipyard capacity: {fgc.build.cost: -3}, factory capacity: {fgc.build.cost: -1}}

- id: one-order-or-three
  rule: [fgc.build.multi-turn, fgc.build.cost]
  about: With capacity for two, one order for three companies does what three orders for one do.
  state:
    hexes:
      "1010": {worlds: {redhome: {improvements: [{kind: MF}]}}}
      "1015": {worlds: {bluehome: {improvements: [{kind: MF}]}}}
  orders:
    red: [{build: medium mech company, count: 3, at: Redhome}]
    blue:
      - {build: medium mech company, at: Bluehome}
      - {build: medium mech company, at: Bluehome}
      - {build: medium mech company, at: Bluehome}
  expect:
    outcomes: {red: [under way]}
    check: {red: {warnings: ["~run out of factory capacity after 2 of the 3 RP"]}}
    ledger:
      red: &first {RP: {closing: 1}, FP: {closing: 2}}
      blue: *first
  then:
    - orders: {blue: [{build: medium mech company, at: Bluehome}]}
      expect:
        outcomes: {red: [done]}
        ledger:
          red: &second {RP: {closing: 3}, FP: {closing: 3}}
          blue: *second
        state:
          factions:
            red:
              builds: {$count: 0}
              units: {$count: 1, $has: [{full_fp: 3, type: 3 × medium mech company}]}

- id: warship-over-turns
  rule: [fgc.build.multi-turn, fgc.fp.values]
  about: A WarShip keeps its progress, goes on unbidden and ahead of new builds, and arrives whole.
  state: &yard
    factions: {red: {rp: 20}}
    hexes: {"1010": {worlds: {redhome: {improvements: [{kind: SY}]}}}}
  orders: {red: [{build: WarShip, bv: 15000, collars: 1, at: Redhome, name: RRS Anvil}]}
  expect:
    state: {factions: {red: {units: {$count: 0}, builds: {$has: [{paid: 3, price: 6}]}}}}
    events: [{kind: delivery, to: red, words: "~It needs 3 RP more"}]
  then:
    - orders: {red: [{build: fighters, fp: 1, at: Redhome}]}
      expect:
        outcomes: {red: [skipped, done]}
        ledger: {red: {RP: {fgc.build.multi-turn: -3}}}
        state:
          factions:
            red:
              units:
                $has: [{arm: naval, mobility: warship, hulls: [{name: RRS Anvil, fp: 1, collars: 1}]}]

- id: short-of-money
  rule: fgc.build.multi-turn
  about: RP can be what runs out. Only whole companies leave the plant.
  state:
    hexes: {"1010": {worlds: {redhome: {improvements: [{kind: MF}, {kind: MF}, {kind: MF}]}}}}
  orders: {red: [{build: assault mech company, count: 4, at: Redhome}]}
  expect:
    state: {factions: {red: {rp: 0, units: {$has: [{fp: 3}]}, builds: {$has: [{paid: 4}]}}}}
    events: [{kind: delivery, words: "~ran out of RP"}]

- id: the-rest-forms-a-new-unit
  rule: fgc.build.multi-turn
  about: If the first part has marched off, the rest stays at the plant as a unit of its own.
  state:
    factions: {red: {permanent_mp: 10}}
    hexes: {"1010": {worlds: {redhome: {improvements: [{kind: MF}]}}}}
  orders: {red: [{build: medium mech company, count: 3, at: Redhome, name: Iron Guard}]}
  then:
    - orders: {red: [{move: Iron Guard, to: Redfield}]}
      expect:
        state:
          factions:
            red:
              units:
                $has: [{name: Iron Guard, fp: 2, world: redfield}, {name: Iron Guard 2, fp: 1, world: redhome}]

- id: abandon-a-build
  rule: fgc.build.multi-turn
  about: An abandoned build costs nothing more and refunds nothing.
  state: *yard
  orders: {red: [{build: LFB WarShip, fp: 2, at: Redhome, name: Folly}, {abandon: all}]}
  expect:
    outcomes: {red: [under way, refused]}
    state: {factions: {red: {builds: {$has: [{price: 20, mobility: lfb warship}]}}}}
  then:
    - orders: {red: [{abandon: folly}, {abandon: Wisdom}]}
      expect:
        outcomes: {red: [done, refused]}
        state: {factions: {red: {rp: 24, builds: {$count: 0}}}}

- id: builds-without-a-site
  rule: fgc.build.multi-turn
  about: A build waits while its hex is contested, and is lost with its plant or its world.
  state:
    factions:
      red:
        builds:
          b-1: {world: redgate, type: tank park, fp: 2, price: 2, paid: 1, step: 2}
          b-2: {world: redfield, type: tank park, fp: 2, price: 2, paid: 1, step: 2}
          b-3: {world: bluegate, type: tank park, fp: 2, price: 2, paid: 1, step: 2}
          b-4: {world: nowhere, type: tank park, fp: 2, price: 2, paid: 1, step: 2}
    hexes:
      "1012":
        contested: true
        worlds: {redgate: {improvements: [{kind: MF}]}, foothold: {name: Foothold, owner: blue}}
  orders: {red: [{build: light mech company, at: Redgate}]}
  expect:
    outcomes: {red: [refused, under way, failed, failed, failed]}
    state: {factions: {red: {builds: {$count: 1, b-1: {paid: 1}}}}}
    events:
      - {kind: delivery, words: "~was contested"}
      - {kind: build_lost, words: "~Redfield no longer has a plant"}
      - {kind: build_lost, words: "~You no longer hold Bluegate"}

- id: repeated-build
  rule: fgc.build.cost
  about: A repeating build makes a unit each turn, and numbers the name.
  state: *two-factories
  orders: {red: [{build: light mech company, at: Redhome, name: Militia, repeat: true}]}
  then:
    - expect:
        state: {factions: {red: {units: {$count: 2, $has: [{name: Militia}, {name: Militia 2}]}}}}
    - orders: {red: [{cancel: all}, {build: light mech company, at: Redhome, name: militia}]}
      expect:
        check: {red: {warnings: ["~already have a unit or formation called “militia”"]}}
        events: [{kind: delivery, unit: militia 3, words: "~was taken"}]
        state: {factions: {red: {units: {$count: 3}}}}

- id: tech-base
  rule: [fgc.build.tech-base, fgc.fp.values]
  about: Each faction builds its own technology. Only a Clan may also build the other's.
  state:
    factions: {blue: {tech: clan, rp: 10}}
    hexes:
      "1010": {worlds: {redhome: {improvements: [{kind: MF}]}}}
      "1015": {worlds: {bluehome: {improvements: [{kind: MF}, {kind: MF}]}}}
  orders:
    red:
      - {build: Clan heavy mech company, at: Redhome}
      - {build: ProtoMech binary, at: Redhome}
      - {build: heavy mech binary, at: Redhome}
    blue:
      - {build: heavy mech binary, at: Bluehome}
      - {build: inner sphere heavy mech binary, at: Bluehome}
  expect:
    outcomes: {red: [refused, refused, done]}
    check: {red: {errors: ["~cannot make Clan technology", "~cannot make Clan technology"]}}
    state:
      factions:
        red: {units: {$has: [{fp: 1.25, tech: inner sphere}]}}
        blue: {units: {$has: [{fp: 1.75, tech: clan}, {fp: 1.25, tech: inner sphere}]}}

- id: captured-plant-runs-once
  rule: fgc.build.captured
  about: >
    A captured Clan factory waits until it is used, makes what Clan gear it can in that turn, and
    then idles until it is retooled. It earns all along.
  state:
    factions: {red: {rp: 10}}
    hexes: {"1012": {worlds: {redgate: {improvements: [{kind: MF, tech: clan}]}}}}
  orders: {red: [{build: standard light mech company, at: Redgate}]}
  expect:
    check: {red: {errors: ["~makes only Clan designs"], budget: {factory capacity: {available: 0}}}}
  then:
    - orders: {red: [{build: heavy mech company, count: 2, at: Redgate}]}
      expect:
        outcomes: {red: [partly done]}
        ledger: {red: {RP: {fgc.build.cost: -1.75, fgc.econ.income: 3}}}
        events: [{kind: plants_spent, to: red, price: 8}]
        state:
          factions:
            red: {builds: {$count: 0}, units: {$has: [{fp: 1.75, tech: clan, type: Clan heavy mech company}]}}
    - orders: {red: [{build: heavy mech company, at: Redgate}, {retool: Redgate}]}
      expect:
        outcomes: {red: [refused, done]}
        ledger: {red: {RP: {fgc.econ.income: 3}}}
        events: [{kind: refused, words: "~run out of parts"}]
    - orders: {red: [{build: heavy mech company, at: Redgate}]}
      expect: {state: {factions: {red: {units: {$has: [{fp: 1.25, tech: inner sphere}]}}}}}

- id: only-the-plants-used-are-spent
  rule: fgc.build.captured
  about: A Clan uses one of two captured factories, and the other keeps its parts.
  state:
    factions: {red: {tech: clan}}
    hexes:
      "1012":
        worlds:
          redgate: {improvements: [{kind: MF, tech: inner sphere}, {kind: MF, tech: inner sphere}]}
  orders: {red: [{build: heavy mech binary, at: Redgate}]}
  expect:
    state:
      factions: {red: {units: {$has: [{fp: 1.25, tech: inner sphere}]}}}
      hexes: {"1012": {worlds: {redgate: {improvements: [{spent: true}, {spent: false}]}}}}

- id: retool
  rule: fgc.build.captured
  about: Retooling a factory costs 8 RP, and a shipyard 16.
  state:
    factions: {red: {rp: 30}}
    hexes:
      "1012":
        worlds:
          redgate: {improvements: [{kind: MF, tech: clan, spent: true}, {kind: SY, tech: clan}]}
  orders: {red: [{retool: Redgate, plant: MF}, {retool: Redhome}]}
  expect:
    outcomes: {red: [done, refused]}
    ledger: {red: {RP: {fgc.build.captured: -8}}}
  then:
    - orders: {red: [{retool: Redgate}]}
      expect:
        ledger: {red: {RP: {fgc.build.captured: -16}}}
        state:
          hexes:
            "1012": {worlds: {redgate: {improvements: [{tech: null, spent: false}, {tech: null}]}}}

- id: catalogue-by-name
  rule: [fgc.fp.values, fgc.fp.marines]
  about: Units are found by the names that players use, and marine 'Mechs count half.
  tables: {economy: {facilities: {military factory: {capacity: 30}}}}
  state: *two-factories
  orders:
    red:
      - {build: introductory medium armor company, at: Redhome, name: A}
      - {build: Heavy 'Mech Companies, at: Redhome, name: B}
      - {build: light armour star, at: Redhome, name: C}
      - {build: IS BA company, count: 2, at: Redhome, name: D}
      - {build: marine assault mech company, at: Redhome, name: E}
      - {build: marine infantry company, at: Redhome, name: F}
      - {build: infantry company, at: Redhome, name: G}
      - {build: aerospace, bv: 22500, at: Redhome, name: H}
  expect:
    check: {red: {errors: [], warnings: ["~has no FP"]}}
    state:
      factions:
        red:
          units:
            $has:
              - {name: A, fp: 0.25, type: introductory medium armor company}
              - {name: B, fp: 1.25}
              - {name: C, fp: 0.25}
              - {name: D, fp: 0.25}
              - {name: E, fp: 0.75, arm: marine}
              - {name: F, fp: 0.25, arm: marine}
              - {name: G, fp: 0}
              - {name: H, fp: 1.5, arm: aerospace}

- id: catalogue-refusals
  rule: fgc.fp.values
  about: Each mistake in a build says how to put it right.
  state:
    hexes: {"1010": {worlds: {redhome: {improvements: [{kind: MF}, {kind: SY}]}}}}
  orders:
    red:
      - {build: hevy mech compny, at: Redhom}
      - {build: 3 heavy mech companies, at: Redhome}
      - {build: introductory protomech binary, at: Redhome}
      - {build: battle armor company, count: 3, at: Redhome}
      - {build: heavy mech company, fp: 3, at: Redhome}
      - {build: WarShip, at: Redhome}
      - {build: fighters, bv: 10, at: Redhome}
      - {build: WarShip, fp: 2, collars: 3, at: Redhome}
      - {build: JumpShips, fp: 1, collars: 1, at: Redhome}
      - {build: JumpShips, fp: 1, movement: static, at: Redhome}
      - {build: light mech company, name: "Bell\a", at: Redhome}
  expect:
    check:
      red:
        errors:
          - ~Did you mean “heavy mech company”
          - ~Did you mean “Redhome”
          - "~count: 3"
          - ~it is clan technology
          - ~built in pairs
          - ~has a fixed FP
          - ~Give the size
          - ~no FP at all
          - ~most collars on a WarShip of 2 FP is 2
          - ~Only a WarShip
          - ~“mobile” or “lfb mobile”
          - ~invisible character

- id: force-value
  rule: [fgc.fp.skill, fgc.fp.values]
  about: >
    Two light, four medium, two heavy and two assault companies come to 11 FP. Raiders of that size
    are over the limit, and the refusal gives their strength at each skill.
  tables:
    economy: {facilities: {military factory: {capacity: 30}}}
    combat: {raid_limit: 5}
  state:
    factions:
      red: {rp: 10}
      blue:
        units:
          b1: {name: Cadets, fp: 11, skill: green, hex: "1013", world: bluegate}
          b2: {name: Hands, fp: 11, skill: veteran, hex: "1013", world: bluegate}
          b3: {name: Aces, fp: 11, skill: elite, hex: "1013", world: bluegate}
    hexes: {"1010": {worlds: {redhome: {improvements: [{kind: MF}]}}}}
  orders:
    red:
      - {build: light mech company, count: 2, at: Redhome}
      - {build: medium mech company, count: 4, at: Redhome}
      - {build: heavy mech company, count: 2, at: Redhome}
      - {build: assault mech company, count: 2, at: Redhome}
    blue:
      - {raid: Redgate, with: Cadets, for: recon}
      - {raid: Redgate, with: Hands, for: recon}
      - {raid: Redgate, with: Aces, for: recon}
  expect:
    ledger: {red: {FP: {closing: 11}}}
    check: {blue: {errors: ["~8.8", "~13.75", "~16.5"]}}

- id: cheapest-first-goes-by-rp
  rule: fgc.build.cost
  about: A build of 7.5 RP is paid before an upgrade of 12. Its capacity is no part of its price.
  state:
    hexes:
      "1010":
        worlds:
          redhome: {improvements: [{kind: military factory}]}
          redmoon: {name: Redmoon, owner: red}
    factions: {red: {rp: 9}}
  orders:
    red: [{upgrade: Redmoon}, {build: heavy mech company, count: 6, at: Redhome}]
  expect:
    outcomes: {red: [skipped, under way]}

- id: budget-lists-a-captured-plant
  rule: fgc.build.captured
  about: A captured plant's capacity is in no pool, so it has its own line in the budget.
  state:
    hexes:
      "1011": {worlds: {redfield: {improvements: [{kind: military factory, tech: clan}]}}}
  orders:
    red: [{build: clan medium mech company, at: Redfield}]
  expect:
    check:
      red:
        budget:
          captured factory capacity at Redfield (1011): {available: 2, asked: 1.5, spent: 1.5}

- id: unpaid-running-build-says-it-goes-on
  rule: fgc.build.multi-turn
  about: A running build that gets nothing this turn is not lost, and its owner is told so.
  state:
    hexes:
      "1010": {worlds: {redhome: {improvements: [{kind: military factory}]}}}
    factions: {red: {rp: 20}}
  orders:
    red: [{build: medium mech company, count: 5, at: Redhome}]
  then:
    - orders:
        red: [{build: medium mech company, count: 2, at: Redhome, priority: 1}]
      expect:
        events: [{kind: unfunded, to: red, words: "~tried again next turn"}]

- id: new-units-need-usable-names
  rule: fgc.build.cost
  about: A build cannot take a name that “rename” would refuse.
  state:
    hexes:
      "1010": {worlds: {redhome: {improvements: [{kind: military factory}]}}}
  orders:
    red:
      - {build: medium mech company, at: Redhome, name: all at Redhome}
      - {build: medium mech company, at: Redhome, formation: "1012"}
  expect:
    check: {red: {errors: ["~means something else", "~means something else"]}}

- id: namesakes-keep-their-own-captured-capacity
  rule: fgc.build.captured
  about: Two worlds of one name in one hex each have their own line in the budget.
  state:
    factions: {red: {rp: 10}}
    hexes:
      "1011":
        worlds:
          redfield: {improvements: [{kind: MF, tech: clan}]}
          redfield-2: {name: Redfield, owner: red, improvements: [{kind: MF, tech: clan}]}
  orders:
    red: [{build: clan medium mech company, at: redfield-2}]
  expect:
    outcomes: {red: [done]}
    check:
      red:
        budget:
          "captured factory capacity at Redfield (1011, redfield-2)": {available: 2, spent: 1.5}
    state:
      hexes:
        "1011":
          worlds:
            redfield: {improvements: [{spent: false}]}
            redfield-2: {improvements: [{spent: true}]}
