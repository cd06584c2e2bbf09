- id: move-factory
  rule: fgc.move.infrastructure
  about: It packs for a turn, moves as 24 FP, unpacks for a turn, and is offline throughout.
  state:
    hexes: {"1009": {worlds: {far: {name: Far, status: control world, owner: red, improvements: [{kind: MF}]}}}}
    factions: {red: {permanent_mp: 100}}
  orders: {red: [{pack: military factory, at: Far}, {build: medium mech company, at: Far}]}
  expect:
    outcomes: {red: [done, skipped]}
    ledger: {red: {RP: {fgc.move.infrastructure: -0.5}}}
    state:
      hexes: {"1009": {worlds: {far: {improvements: []}}}}
      factions: {red: {units: {$has: [{name: Far military factory, fp: 24}]}}}
  then:
    - orders: {red: [{move: Far military factory, to: Redgate}]}
      expect: {check: {red: {budget: {MP: {available: 100, asked: 72}}}}}
    - orders: {red: [{unpack: Far military factory}]}
      expect:
        check: {red: {budget: {factory capacity: {available: 0}}}}
        state:
          hexes: {"1012": {worlds: {redgate: {improvements: [{kind: military factory, tech: null}]}}}}
          factions: {red: {units: {$count: 0}}}

- id: cargo-does-not-fight
  rule: fgc.move.infrastructure-capture
  about: It cannot attack or defend, and is seized when its hex falls.
  state: &crates
    factions:
      red: {permanent_mp: 99, units: {r1: {name: Crates, fp: 24, cargo: {kind: MF}, hex: "1012", world: redgate}}}
      blue: {permanent_mp: 99, units: {b1: {name: Host, fp: 2, hex: "1013", world: bluegate}}}
  orders: {red: [{invade: Freehold, with: Crates}], blue: [{invade: Redgate, with: Host}]}
  expect:
    outcomes: {red: [refused]}
    events: [{kind: battle, result: unopposed}, {kind: hauled, to: blue, what: seized}]
    state: {factions: {red: {units: {$count: 0}}, blue: {units: {$has: [{name: Crates, fp: 24}]}}}}

- id: cargo-with-passage
  rule: fgc.move.infrastructure-capture
  about: A host who gives passage leaves it alone, unless its standing order says otherwise.
  state: *crates
  orders: {red: [{move: Crates, to: Bluegate}], blue: [{passage: red}]}
  expect:
    state: {factions: {red: {units: {r1: {hex: "1013"}}}}, hexes: {"1013": {contested: false}}}
  then:
    - standing: {blue: {seize_cargo: always}}
      expect: {events: [{kind: hauled, to: red, what: lost}]}

- id: cargo-under-fire
  rule: fgc.move.infrastructure-capture
  about: Its FP are only something to lose.
  state:
    factions:
      red: {permanent_mp: 99, units: {r1: {name: Crates, fp: 24, cargo: {kind: MF}, hex: "1012", world: redgate}}}
      blue: {standing: {engage_transit: always}, units: {b1: {name: Wing, fp: 10, arm: aerospace, hex: "1013"}}}
  orders: {red: [{move: Crates, to: "1013"}]}
  dice: [{purpose: interdiction combat, roll: 7}]
  expect:
    events: [{kind: battle, exchanges: [{volleys: [{dealt: 0, lost: 3}, {lost: 0}]}]}]

- id: repair-infrastructure
  rule: fgc.repair.infrastructure
  about: Any damage costs half the price, and must be mended before unpacking.
  state:
    factions:
      red:
        rp: 60
        units:
          r1: {name: Yard, fp: 47, full_fp: 48, cargo: {kind: SY}, hex: "1010", world: redhome}
          r2: {name: Sail, fp: 42, full_fp: 72, cargo: {kind: RS}, hex: "1010", world: redhome}
  orders: {red: [{repair: Yard}, {unpack: Sail}]}
  expect:
    outcomes: {red: [done, refused]}
    ledger: {red: {RP: {fgc.repair.infrastructure: -24}}}
  then:
    - orders: {red: [{repair: Sail}]}
      expect:
        ledger: {red: {RP: {fgc.repair.infrastructure: -36}}}
        state: {factions: {red: {units: {r1: {fp: 48}, r2: {fp: 72}}}}}

- id: yardship
  rule: fgc.build.yardship
  about: A 3 FP Newgrange costs 306 and a Faslane 162. Every Clan knows only the first.
  tables: {economy: {facilities: {shipyard: {capacity: 500}}}}
  state:
    hexes:
      "1010": {worlds: {redhome: {improvements: [{kind: SY}]}}}
      "1015": {worlds: {bluehome: {improvements: [{kind: SY}]}}}
    factions:
      red: {rp: 400, designs: [{name: Faslane}]}
      blue: {rp: 400, tech: clan}
  orders:
    red: [{build: WarShip, class: Faslane, fp: 3, at: Redhome}, {build: WarShip, class: Potemkin, fp: 3, at: Redhome}]
    blue: [{build: WarShip, class: Newgrange, fp: 3, at: Bluehome}, {build: WarShip, class: Faslane, fp: 3, at: Bluehome}]
  expect:
    outcomes: {red: [done, refused], blue: [done, refused]}
    ledger: {red: {RP: {fgc.build.cost: -162}}, blue: {RP: {fgc.build.cost: -306}}}
    state: {factions: {red: {units: {$has: [{fp: 3, hulls: [{yard: 0.5, design: Faslane}]}]}}}}

- id: yardship-unpacks
  rule: fgc.build.yardship-unpack
  about: A Faslane is half a shipyard on the map. It cannot move until packed, and saboteurs can take its yard.
  state: &faslane
    factions:
      red:
        units:
          r1: {name: Tender, fp: 3, arm: naval, mobility: warship, hex: "1012", world: redgate, hulls: [{name: Tender, fp: 3, yard: 0.5}]}
      blue: {rp: 10, units: {b1: {name: Knives, fp: 1, skill: elite, mobility: lfb mobile, team: {}, hex: "1013"}}}
  orders: {red: [{unpack: Tender}], blue: [{mission: sabotage, team: Knives, at: Redgate}]}
  expect:
    outcomes: {blue: [refused]}
    views: {public: {hexes: {"1012": {worlds: {redgate: {improvements: [{kind: shipyard, share: 0.5}]}}}}}}
  then:
    - orders: {red: [{move: Tender, to: Redhome}]}
      expect:
        outcomes: {red: [refused]}
        check: {red: {budget: {shipyard capacity: {available: 1.5}}}}
        ledger: {red: {RP: {fgc.econ.income: 3}}}
    - orders: {red: [{pack: Tender}]}
      expect: {state: {hexes: {"1012": {worlds: {redgate: {improvements: []}}}}}}
    - orders: {red: [{unpack: Tender}]}
    - orders: {blue: [{mission: sabotage, team: Knives, at: Redgate}]}
      dice: [{purpose: special operation, roll: 10}]
      expect: {state: {factions: {red: {units: {r1: {unpacked_at: null, hulls: [{yard: 0}]}}}}}}

- id: guest-facility
  rule: fgc.econ.guest
  about: The host keeps the revenue, the guest builds, and a hostile conqueror takes it.
  state:
    hexes: {"1012": {worlds: {redgate: {improvements: [{kind: MF}]}}}}
    factions:
      green: {rp: 10}
      blue: {permanent_mp: 99, units: {b1: {name: Host, fp: 50, hex: "1013", world: bluegate}}}
  orders: {red: [{host: green, at: Redgate, improvement: MF}, {passage: green}]}
  then:
    - orders:
        red: [{build: medium mech company, at: Redgate}]
        green: [{build: medium mech company, at: Redgate}]
      expect:
        outcomes: {red: [refused], green: [done]}
        ledger: {red: {RP: {fgc.econ.income: 3}}, green: {RP: {fgc.econ.income: 2}}}
    - orders: {blue: [{invade: Redgate, with: Host}]}
      expect: {state: {hexes: {"1012": {worlds: {redgate: {owner: blue, improvements: [{guest: null}]}}}}}}

- id: a-guest-builds
  rule: [fgc.econ.guest, fgc.merc.territory]
  about: With passage it can improve its host's world, and the host can take the result.
  state: {factions: {red: {passage: {green: move}}, green: {rp: 99}, blue: {rp: 99}}}
  orders: {green: [{improve: Redgate, with: RS}], blue: [{improve: Redgate, with: RS}]}
  expect:
    outcomes: {green: [under way], blue: [refused]}
  then:
    - expect: {state: {hexes: {"1012": {worlds: {redgate: {improvements: [{guest: green}]}}}}}}
    - orders: {red: [{host: green, at: Redgate, improvement: RS, end: yes}]}
      expect:
        ledger: {green: {cyclical MP: {fgc.move.cyclical-pool: 0}}}
        check: {green: {budget: {MP: {available: 5}}}}
        state: {hexes: {"1012": {worlds: {redgate: {improvements: [{guest: null}]}}}}}

- id: black-box-factory
  rule: fgc.hex.improvements
  about: 100 RP and two turns, for those who make boxes.
  state: {factions: {red: {rp: 100, comms: {black_box: secondary}}, blue: {rp: 100}}}
  orders: {red: [{improve: Redhome, with: black box factory}], blue: [{improve: Bluehome, with: BF}]}
  expect:
    outcomes: {red: [under way], blue: [refused]}
    ledger: {red: {RP: {fgc.hex.improvements: -100}}}
  then:
    - expect: {state: {hexes: {"1010": {worlds: {redhome: {improvements: [{kind: black box factory}]}}}}}}

- id: building-stations
  rule: fgc.hex.station
  about: 24 RP, in an empty hex. Six turns, three with a yardship, and one more for each hex beyond three.
  state:
    factions:
      red:
        rp: 99
        units:
          r1: {name: Tender, fp: 3, arm: naval, mobility: warship, hex: "1009", hulls: [{name: Tender, fp: 3, yard: 1}]}
  orders: {red: [{station: "1009", name: Watch}, {station: "1005"}, {station: Freehold}]}
  expect:
    outcomes: {red: [under way, under way, refused]}
    ledger: {red: {RP: {fgc.hex.station: -48}}}
    events: [{kind: station_news, place: "1009", ready: 4}, {kind: station_news, place: "1005", ready: 9}]
  then:
    - expect: {state: {hexes: {"1009": absent}}}
    - expect: {state: {hexes: {"1009": {worlds: {$has: [{name: Watch, station: true, owner: red}]}}}}}
    - expect: {ledger: {red: {RP: {fgc.econ.income: 2.75}}}}

- id: only-marines-take-a-station
  rule: fgc.hex.station-effects
  about: Troops on either side count for nothing there.
  state: &station
    hexes:
      "1112":
        worlds: {ring: {name: Ring, status: control world, station: true, owner: blue, improvements: [{kind: MF}, {kind: MF}, {kind: RS}]}}
    factions:
      red:
        permanent_mp: 99
        units:
          r1: {name: Van, fp: 10, hex: "1012", world: redgate}
          r2: {name: Boarders, fp: 8, arm: marine, hex: "1012", world: redgate}
          r3: {name: Doom, fp: 5, arm: naval, mobility: warship, hex: "1012"}
      blue:
        units:
          b1: {name: Wall, fp: 50, hex: "1112", world: ring}
          b2: {name: Watch, fp: 2, arm: marine, hex: "1112", world: ring}
  orders: {red: [{invade: Ring, with: Van}, {invade: Ring, with: Boarders}]}
  dice: [{purpose: ground combat, roll: 7}]
  expect:
    outcomes: {red: [refused, done]}
    events: [{kind: battle, conqueror: red, exchanges: [{volleys: [{fp: 8}, {fp: 2}]}]}]

- id: a-station-earns-one-pf
  rule: fgc.hex.station-effects
  about: It is fixed, and is not given again. A bombardment of 11 destroys the station.
  state: *station
  expect:
    state: {hexes: {"1112": {worlds: {ring: {improvements: {$has: [{kind: prestigious facility, fixed: true}], $count: 4}}}}}}
  then:
    - orders: {blue: [{pack: PF, at: Ring}]}
      expect:
        outcomes: {blue: [refused]}
        state: {hexes: {"1112": {worlds: {ring: {improvements: {$count: 4}}}}}}
    - orders: {red: [{bombard: Ring, with: Doom}]}
      dice: [{purpose: bombardment, roll: 11}]
      expect: {state: {hexes: {"1112": absent}, factions: {blue: {units: {b1: {world: null}}}}}}

- id: a-station-is-eclipsed
  rule: fgc.hex.station-effects
  about: It becomes a member world once its hex has a control world.
  state:
    factions: {red: {rp: 20}}
    hexes:
      "1009":
        worlds:
          ring: {name: Ring, status: control world, station: true, owner: red}
          colony: {name: Colony, owner: red}
  orders: {red: [{upgrade: Colony}]}
  expect:
    state: {hexes: {"1009": {worlds: {ring: {status: member world}, colony: {status: control world}}}}}

- id: tech-transfer
  rule: fgc.econ.tech-transfer
  about: Plans cost 10 RP or ten times their price, halved by a sample, and take 2d6 turns.
  state:
    factions:
      red: {tech: clan, designs: [{name: Elemental, price: 0.5}, {name: Timber Wolf, price: 3}, {name: Kodiak, price: 3}]}
      blue: {rp: 99, units: {b1: {name: Prize, type: Kodiak star, fp: 3, hex: "1015", world: bluehome}}}
  orders:
    red: [{trade: blue, give_plans: [Elemental, Timber Wolf, Kodiak]}]
    blue: [{trade: red, get_plans: [kodiak, elemental, timber wolf]}]
  then:
    - orders: {blue: [{develop: Elemental}, {develop: Timber Wolf}, {develop: Kodiak, sample: Prize}]}
      dice:
        - {purpose: development, place: develop 0, roll: 7}
        - {purpose: development, place: develop 1, roll: 4}
        - {purpose: development, place: develop 2, roll: 9}
      expect:
        ledger: {blue: {RP: {fgc.econ.tech-transfer: -55}}}
        events: [{kind: developed, design: Elemental, turns: 7}, {kind: developed, design: Kodiak, turns: 9}]
        state: {factions: {blue: {units: {$count: 0}}}}
    - {}
    - expect: {state: {factions: {blue: {designs: []}}}}
    - expect: {state: {factions: {blue: {tech: inner sphere, designs: [{name: Timber Wolf}]}}}}

- id: industrial-espionage
  rule: fgc.intel.espionage
  about: 10 steals a small design, and 12 a large one, from a neighbour only. On 8 the GM picks.
  state: &plans
    hexes: {"0505": {worlds: {away: {name: Away, status: control world, owner: gold}}}}
    factions:
      gold: {name: Gold Realm, colour: "#DDAA00"}
      red: {rp: 99}
      blue: {designs: [{name: Atlas, small: true}, {name: Faslane}]}
  orders:
    red:
      - {spy: espionage, against: blue, design: Atlas}
      - {spy: espionage, against: blue, design: Faslane}
      - {spy: espionage, against: gold}
  dice: [{purpose: intelligence, roll: 11}]
  expect:
    outcomes: {red: [done, failed, refused]}
    ledger: {red: {RP: {fgc.intel.espionage: -10}}}
  then:
    - orders: {red: [{spy: espionage, against: blue}]}
      dice: [{purpose: intelligence, roll: 8}]
      expect:
        questions: {stolen-red-espionage-blue: {default: Faslane}}
        state: {factions: {red: {plans: [{name: Atlas}, {name: Faslane}]}}}
    - orders: {red: [{spy: espionage, against: blue}]}
      dice: [{purpose: intelligence, roll: 8}]
      gm: {stolen-red-espionage-blue: Triple-strength myomer}
      expect: {events: [{kind: spy_plans, design: Triple-strength myomer}]}

- id: forged-plans
  rule: [fgc.intel.espionage, fgc.intel.false]
  about: They look like any others, until the work is done.
  state: *plans
  orders: {red: [{spy: espionage, against: blue, design: Faslane}]}
  dice: [{purpose: intelligence, roll: 4}]
  expect:
    outcomes: {red: [done]}
    views: {red: {forged_plans: absent, own: {plans: [{name: Faslane}]}}}
  then:
    - orders: {red: [{develop: Faslane}]}
      dice: [{purpose: development, roll: 2}]
    - expect:
        events: [{kind: developed, what: forged}]
        state: {factions: {red: {plans: [], designs: []}}}

- id: packing-spends-no-parts
  rule: [fgc.move.infrastructure, fgc.build.captured]
  about: A captured plant keeps its one turn of use when it is packed.
  state: {hexes: {"1012": {worlds: {redgate: {improvements: [{kind: MF, tech: clan}]}}}}}
  orders: {red: [{pack: MF, at: Redgate}]}
  expect:
    no_events: [{kind: plants_spent}]
    state: {factions: {red: {units: {$has: [{cargo: {tech: clan, spent: false, moved: true}}]}}}}

- id: moved-plants-earn-no-pf
  rule: fgc.hex.station-effects
  about: Or the same three would earn one at station after station.
  state:
    hexes:
      "1112": {worlds: {ring: {name: Ring, status: control world, station: true, owner: blue, improvements: [{kind: MF}, {kind: MF}, {kind: MF, moved: true}]}}}
  expect: {state: {hexes: {"1112": {station_pf_claimed: false}}}}

- id: a-hidden-station-makes-no-news
  rule: [fgc.hex.station-effects, fgc.admin.map]
  about: Only its owner hears of its PF.
  state:
    hexes:
      "1112": {worlds: {ring: {name: Ring, status: control world, station: true, hidden: true, owner: blue, improvements: [{kind: MF}, {kind: MF}, {kind: MF}]}}}
  expect:
    events: [{kind: station_news, to: blue, what: prestige}]
    no_events: [{to: public}]

- id: hidden-cargo-is-safe
  rule: fgc.move.infrastructure-capture
  about: A hex's owner cannot seize what stands on a world that it does not know of.
  state:
    hexes: {"1013": {worlds: {den: {name: Den, status: control world, hidden: true, owner: red}}}}
    factions: {red: {units: {r1: {name: Crates, fp: 24, cargo: {kind: MF}, hex: "1013", world: den}}}}
  expect: {no_events: [{kind: hauled}]}

- id: a-guest-is-not-deceived
  rule: [fgc.econ.guest, fgc.intel.disinformation]
  about: Or a host's delayed map would let both of them use one factory.
  state:
    hexes: {"1012": {worlds: {redgate: {improvements: [{kind: MF, guest: green}]}}}}
    factions: {red: {rp: 9}}
  orders: {red: [{deceive: map, at: Redgate}, {host: green, at: Redgate, improvement: MF, end: yes}]}
  dice: [{purpose: intelligence, roll: 10}]
  expect:
    views: {public: {hexes: {"1012": {worlds: {redgate: {improvements: [{guest: green}]}}}}}}
  then:
    - expect:
        check:
          red: {budget: {factory capacity: {available: 2}}}
          green: {budget: {factory capacity: {available: 0}}}

- id: a-hidden-upgrade-still-holds
  rule: fgc.intel.disinformation
  about: A control world does not surrender because its enemy's map shows a member world.
  state:
    hexes: {"1013": {worlds: {moon: {name: Moon, status: control world, owner: blue}}}}
    outdated: {moon: {owner: blue, status: member world, improvements: []}}
    factions: {red: {permanent_mp: 99, units: {r1: {name: Van, fp: 5, hex: "1012", world: redgate}}}}
  orders: {red: [{invade: Bluegate, with: Van}]}
  expect: {state: {hexes: {"1013": {worlds: {bluegate: {owner: red}, moon: {owner: blue}}}}}}

- id: a-guest-without-passage
  rule: [fgc.econ.guest, fgc.sf.build]
  about: What the check allows at its facility is carried out.
  state:
    hexes: {"1012": {worlds: {redgate: {improvements: [{kind: MF, guest: green}]}}}}
    factions: {green: {rp: 9}}
  orders: {green: [{recruit: Owls, at: Redgate, skill: regular}]}
  expect: {outcomes: {green: [done]}}

- id: no-toy-transports
  rule: fgc.build.yardship
  about: A hundredth of an FP cannot earn a great transport's MP, nor a second class ride on the first.
  state:
    hexes: {"1010": {worlds: {redhome: {improvements: [{kind: SY}]}}}}
    factions: {red: {rp: 99, designs: [{name: Potemkin}, {name: Faslane}]}}
  orders:
    red:
      - {build: WarShip, class: Potemkin, fp: 0.01, count: 50, at: Redhome}
      - {build: WarShip, class: Faslane Thera, fp: 5, at: Redhome}
      - {build: WarShip, class: Potemkin, fp: 5, at: Redhome}
  expect:
    check: {red: {errors: ["~at least 5 FP", "~not know the Thera"]}}
    outcomes: {red: [refused, refused, under way]}

- id: a-name-is-no-sample
  rule: fgc.econ.tech-transfer
  about: A refit can call any JumpShip a Newgrange.
  state:
    factions:
      red:
        plans: [{name: Newgrange, price: 288}]
        units: {r1: {name: Tub, type: Newgrange, fp: 0.1, arm: naval, mobility: mobile, hex: "1010"}}
  orders: {red: [{develop: Newgrange, sample: Tub}]}
  expect: {check: {red: {errors: ["~not of the Newgrange design"]}}}

- id: no-forgery-without-an-original
  rule: [fgc.intel.espionage, fgc.intel.false]
  about: Its price would give it away. A yardship that the GM awards has its true price.
  state: *plans
  orders: {red: [{spy: espionage, against: blue, design: newgrange}]}
  dice: [{purpose: intelligence, roll: 4}]
  expect: {outcomes: {red: [failed]}}
  then:
    - orders: {red: [{spy: espionage, against: blue}]}
      dice: [{purpose: intelligence, roll: 8}]
      gm: {stolen-red-espionage-blue: newgrange}
      expect: {state: {factions: {red: {plans: [{name: Newgrange, price: 288}]}}}}

- id: a-host-retools-its-own
  rule: fgc.econ.guest
  about: Not its guest's plant.
  state:
    hexes: {"1012": {worlds: {redgate: {improvements: [{kind: MF, tech: clan, spent: true, guest: green}, {kind: MF, tech: clan}]}}}}
    factions: {red: {rp: 9}}
  orders: {red: [{retool: Redgate}]}
  expect: {state: {hexes: {"1012": {worlds: {redgate: {improvements: [{tech: clan}, {tech: null}]}}}}}}
