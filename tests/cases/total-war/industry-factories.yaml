- id: factory-and-line-together
  rule: tw.factory.build
  about: Both are paid for in turn 1, and work in turn 4.
  state: {turn: 1, factions: {red: {credits: 20000}}}
  orders: {red: [{construct: ground factory, at: Redfield, lines: heavy mech}]}
  expect:
    ledger: {red: {credits: {tw.factory.build: -9200}}}
    state: {hexes: {"500508": {worlds: {redfield: {factories: {ground: {size: 1, ready: 4, lines: [{product: heavy mech, ready: 4}]}}}}}}}
  then:
    - {}
    - expect: {events: [{kind: works_opened, to: red, finished: [a ground factory, a line for heavy mech]}]}
    - orders: {red: [{build: heavy mech}]}
      expect: {ledger: {red: {battalions: {closing: 1}}}}

- id: no-instalments
  rule: tw.factory.build
  about: With 2,800 of the 5,000, nothing is paid and nothing is built.
  state: {turn: 4}
  orders: {red: [{construct: ground factory, at: Redfield}]}
  expect:
    outcomes: {red: [skipped]}
    state: {factions: {red: {credits: 2800}}, hexes: {"500508": {worlds: {redfield: {factories: {$count: 0}}}}}}

- id: lines-need-room
  rule: [tw.factory.build, tw.factory.upgrade]
  about: A line goes in a factory of its kind, and a class holds only so many.
  state:
    turn: 4
    factions: {red: {credits: 90000}}
    hexes:
      "500510": {worlds: {redhome: {factories: {f: {}, d: {kind: dropship}}}}}
      "500508": {worlds: {redfield: {factories: {f: {lines: [{product: light mech}]}}}}}
  orders:
    red:
      - {construct: union line, at: Redhome}
      - {construct: heavy mech line, at: Redfield}
      - {construct: light fighter line, at: Redhome}
      - {construct: ground factory, at: Redgate, lines: [light mech, light mech]}
      - {construct: ground factory, at: Redgate, lines: union}
      - {construct: ground factory, at: Bluegate}
      - {construct: light mech, at: Redhome}
      - {construct: heavy mech, at: Redhome}
      - {construct: factory, at: Redhome}
      - {build: union}
  expect:
    outcomes: {red: [under way, refused, refused, refused, refused, refused, refused, refused, refused, refused]}
    ledger: {red: {credits: {tw.factory.build: -1800}}}
    state: {hexes: {"500510": {worlds: {redhome: {factories: {f: {lines: []}, d: {lines: [{product: union, ready: 8}]}}}}}}}

- id: upgrade-one-step
  rule: tw.factory.upgrade
  about: Class 1 becomes 3 with two new lines while its old line works, and then 5.
  state:
    turn: 1
    factions: {red: {credits: 90000}}
    hexes: {"500508": {worlds: {redfield: {factories: {f: {lines: [{product: light mech}]}}}}}}
  orders: {red: [{upgrade: Redfield, lines: [heavy mech, light vehicle]}, {build: light mech}]}
  expect:
    outcomes: {red: [under way, done]}
    ledger: {red: {credits: {tw.factory.upgrade: -10100}}}
    state: {hexes: {"500508": {worlds: {redfield: {factories: {f: {size: 1, upgrade_ready: 4, lines: {$count: 3}}}}}}}}
  then:
    - {}
    - expect: {state: {hexes: {"500508": {worlds: {redfield: {factories: {f: {size: 3, upgrade_ready: 0}}}}}}}}
    - orders: {red: [{upgrade: Redfield}]}
    - {}
    - {}
    - expect: {state: {hexes: {"500508": {worlds: {redfield: {factories: {f: {size: 5}}}}}}}}
    - orders: {red: [{upgrade: Redfield}]}
      expect: {check: {red: {errors: ["~highest class"]}}}

- id: upgrade-refusals
  rule: tw.factory.upgrade
  about: Not twice at once, not before it is finished, and not before its world is controlled. A captor can still build.
  state:
    turn: 4
    factions: {red: {credits: 90000}}
    hexes:
      "500510": {worlds: {redhome: {factories: {f: {ready: 8}, d: {kind: dropship}}}}}
      "500508": {worlds: {redfield: {factories: {f: {}}}}}
      "500504": {worlds: {bluegate: {held: {factory: red}, factories: {f: {lines: [{product: light mech}]}}}}}
  orders:
    red: [{upgrade: Redhome, factory: ground}, {upgrade: Redhome}, {upgrade: Bluegate}, {upgrade: Redfield}, {upgrade: Redfield}, {build: light mech}]
    blue: [{build: light mech}]
  expect:
    outcomes: {red: [refused, refused, refused, refused, refused, done], blue: [refused]}
    check: {red: {errors: {$has: ["~not finished until turn 8", "~“d” or “f”", "~until you control Bluegate"]}}}

- id: retooling
  rule: tw.factory.retool
  about: Light to heavy costs half of 4,200. It never goes down, sideways or to another type.
  state:
    turn: 4
    factions: {red: {credits: 90000}}
    hexes: {"500508": {worlds: {redfield: {factories: {f: {size: 3, lines: [{product: light mech}, {product: medium mech}]}}}}}}
  orders:
    red:
      - {retool: light mech, to: heavy mech}
      - {retool: medium mech, to: light mech}
      - {retool: medium mech, to: medium mech}
      - {retool: medium mech, to: assault vehicle}
      - {retool: medium mech, to: omni medium mech}
      - {build: all}
  expect:
    check: {red: {errors: ["~only upward", "~only upward", "~another type", "~mech 7"]}}
    ledger: {red: {credits: {tw.factory.retool: -2100, tw.factory.output: -1000}}}
    state: {hexes: {"500508": {worlds: {redfield: {factories: {f: {lines: [{product: heavy mech, ready: 8}, {product: medium mech}]}}}}}}}

- id: yard-conversion
  rule: [tw.factory.convert, tw.tech.gates]
  about: Half of 30,000, and a corvette line at once. The old line is stored. Blue lacks the research.
  state:
    turn: 4
    factions: {red: {credits: 90000, tech: {jumpship: 7}, advances: [warships]}, blue: {credits: 90000}}
    hexes:
      "500510": {worlds: {redhome: {factories: {j: {kind: jumpship, size: 3, lines: [{product: merchant}]}, f: {}}}}}
      "500500": {worlds: {bluehome: {factories: {j: {kind: jumpship}}}}}
  orders:
    red: [{convert: Redhome, lines: corvette}, {build: merchant}, {convert: Redfield}]
    blue: [{convert: Bluehome}, {construct: warship yard, at: Bluehome}]
  expect:
    outcomes: {red: [under way, failed, refused]}
    check: {blue: {errors: ["~jumpship 7 and warships", "~jumpship 7 and warships"]}}
    ledger: {red: {credits: {tw.factory.convert: -25000, closing: 67800}}}
    state:
      works: {stored: [{faction: red, world: redhome, product: merchant}]}
      hexes: {"500510": {worlds: {redhome: {factories: {j: {kind: warship, size: 1, ready: 8, lines: [{product: corvette}]}}}}}}

- id: a-line-goes-jump-by-jump
  rule: tw.factory.move-line
  about: At 500 a jump it passes a factory with room, is set up in turn 3 and works in turn 4.
  state:
    hexes: &three-factories
      "500510": {worlds: {redhome: {factories: {f: {lines: [{product: light mech}]}}}}}
      "500508": {worlds: {redfield: {factories: {f: {}}}}}
      "500506": {worlds: {redgate: {factories: {f: {}}}}}
  orders: {red: [{relocate: light mech, to: Redgate}]}
  expect:
    outcomes: {red: [under way]}
    ledger: {red: {credits: {tw.factory.move-line: -500}}}
    state: {works: {stored: [{world: redfield}]}, hexes: {"500510": {worlds: {redhome: {factories: {f: {lines: []}}}}}}}
    views: {blue: {works: {stored: []}}}
  then:
    - expect: {outcomes: {red: [done]}, ledger: {red: {credits: {tw.factory.move-line: -500}}}, events: [{kind: line_set_up, world: Redgate}]}
    - orders: {red: [{build: light mech}]}
      expect: {state: {factions: {red: {units: {$has: [{world: redgate}]}}}}}

- id: a-line-by-circuit
  rule: tw.factory.move-line
  about: Two jumps cost 2,000. Moved in a production turn, it builds nothing.
  state: {turn: 4, factions: {red: {credits: 9000}}, hexes: *three-factories}
  orders: {red: [{relocate: light mech, from: Redhome, to: Redgate, circuit: true}, {build: all}, {relocate: light mech, to: Bluegate}, {relocate: ground factory, to: Redgate}]}
  expect:
    outcomes: {red: [done, skipped, refused, refused]}
    ledger: {red: {credits: {tw.factory.move-line: -2000}, battalions: {closing: 0}}}
    state: {hexes: {"500506": {worlds: {redgate: {factories: {f: {lines: [{product: light mech}]}}}}}}}

- id: a-line-meets-a-blockade
  rule: tw.factory.move-line
  about: It stays in its factory, and the fare is returned.
  state:
    hexes: *three-factories
    factions: {blue: {units: {b1: {name: A, world: redfield, at: zenith, hull: {type: avenger}}, b2: {name: B, world: redfield, at: nadir, hull: {type: avenger}}}}}
  orders: {red: [{relocate: light mech, to: Redgate, circuit: true}]}
  expect:
    events: [{kind: work_void, reason: Redfield is blockaded., refund: 2000}]
    state: {hexes: {"500510": {worlds: {redhome: {factories: {f: {lines: {$count: 1}}}}}}}}

- id: a-stored-line-falls-with-the-port
  rule: tw.factory.stored-line
  about: Next turn its captor ships it two jumps at once, at the fare of five battalions.
  state:
    works: {stored: [{faction: red, world: redgate, product: heavy mech}]}
    factions: {blue: {units: {b1: {name: Raiders, world: redgate, at: city, battalions: [{type: light mech}]}}}}
    hexes: {"500506": {worlds: {redgate: {held: {city: blue}, factories: {f: {lines: [{product: light mech}]}}}}}}
  orders: {blue: [{assault: Redgate, with: Raiders, at: port}, {relocate: heavy mech, to: Bluefield}]}
  expect:
    outcomes: {blue: [under way, refused]}
    events: [{kind: line_seized, to: red, taker: blue}]
    state: {works: {stored: [{faction: blue, captured: true}]}}
  then:
    - orders: {blue: [{relocate: heavy mech, to: Bluefield}]}
      expect:
        ledger: {blue: {credits: {tw.factory.stored-line: -1000}}}
        state: {works: {stored: [{faction: blue, world: bluefield, captured: false}]}}

- id: a-captured-line-needs-its-port-held
  rule: tw.factory.stored-line
  about: The owner retakes the port before the line can leave.
  state:
    works: {stored: [{faction: blue, world: redgate, product: heavy mech, captured: true}]}
    factions: {red: {units: {r1: {name: Guards, world: redgate, battalions: [{type: light mech}]}}}}
    hexes: {"500506": {worlds: {redgate: {held: {port: blue}}}}}
  orders: {blue: [{relocate: heavy mech, to: Bluegate}], red: [{assault: Redgate, with: Guards, at: port}]}
  expect:
    events: [{kind: work_void, to: blue, refund: 500}]
    state: {works: {stored: [{faction: red, world: redgate}]}}

- id: a-stored-line-waits-for-its-factory
  rule: [tw.factory.stored-line, tw.tech.gates]
  about: The GM places a Star League line. It is set up as the shell is finished.
  state: {hexes: {"500510": {worlds: {redhome: {factories: {f: {ready: 4}}}}}}}
  gm: {star-league-line-redhome: heavy mech}
  expect:
    questions: {star-league-line-redfield: absent}
    state: {works: {stored: [{faction: red, product: heavy mech, make: star league}]}}
  then:
    - expect: {state: {works: {stored: []}}}
    - orders: {red: [{build: heavy mech}]}
      expect: {state: {factions: {red: {units: {$has: [{battalions: [{make: star league}]}]}}}}}

- id: factory-damage
  rule: tw.factory.damage
  about: Spread, a full 50 damage is 25 to the factory and 25 to the defenders.
  tables: &full-damage
    units:
      loyalty_soak: {reliable: 0}
      more_types:
        attacker: {arm: vehicle, hp: 100, damage: 50, price: 0, soak: 0, boards: false}
        defender: {arm: vehicle, hp: 50, damage: 20, price: 0, soak: 0, boards: false}
    combat:
      odds_for: {2: 0}
      results: {6: {attacker: 100, defender: 100, effect: none}}
  state: &assaulted
    factions:
      red: {units: {r1: {name: Guards, world: redgate, at: factory, battalions: [{type: defender}]}}}
      blue: {units: {b1: {name: Raiders, world: redgate, at: port, battalions: [{type: attacker}]}}}
    hexes: {"500506": {worlds: {redgate: {held: {port: blue}, factories: {f: {}}}}}}
  standing: {blue: {factory_attack: spread}}
  orders: &assault {blue: [{assault: Redgate, with: Raiders, at: factory}]}
  dice: [{purpose: assault, roll: 7}]
  expect:
    events: [{kind: factory_harmed, to: public, left: 225}]
    state:
      factions: {red: {units: {r1: {battalions: [{wounds: 25}]}}}, blue: {units: {b1: {battalions: [{wounds: 20}]}}}}

- id: factory-damage-by-sacrifice
  rule: tw.factory.damage
  about: From the same start, 40 goes on the factory and none on the defenders, and the attacker takes 24.
  tables: *full-damage
  state: *assaulted
  standing: {blue: {factory_attack: sacrifice}}
  orders: *assault
  dice: [{purpose: assault, roll: 7}]
  expect:
    events: [{kind: factory_harmed, left: 210}]
    state:
      factions: {red: {units: {r1: {battalions: [{wounds: 0}]}}}, blue: {units: {b1: {battalions: [{wounds: 24}]}}}}

- id: one-factory-falls-from-orbit
  rule: [tw.factory.damage, tw.factory.destroy]
  about: 600 damage destroys only the factory that was already damaged, with its work. Its holder saves a line.
  state:
    turn: 4
    factions: {blue: {units: {b1: {name: Doom, world: redgate, hull: {type: cruiser}}}}}
    hexes: {"500506": {worlds: {redgate: {factories: {a: {lines: [{product: light vehicle}]}, b: {size: 3, wounds: 10, lines: [{product: light mech}, {product: heavy mech}]}}}}}}
  orders: {blue: [{bombard: Redgate, with: Doom, at: industry}], red: [{build: heavy mech}]}
  dice: [{purpose: warship fire, roll: 100}]
  expect:
    events: [{kind: factory_destroyed, to: public}, {kind: work_seized, taker: null, lost: 1}]
    state:
      works: {stored: [{faction: red, product: heavy mech}]}
      hexes: {"500506": {worlds: {redgate: {factories: {a: {wounds: 0}, b: absent}}}}}

- id: repairing-a-factory
  rule: tw.factory.damage
  about: Damage lasts until it is repaired, at 10 for each HP.
  state: {hexes: {"500506": {worlds: {redgate: {factories: {f: {wounds: 40}}}}}}}
  expect: {state: {hexes: {"500506": {worlds: {redgate: {factories: {f: {wounds: 40}}}}}}}}
  then:
    - orders: {red: [{repair: factories, at: Redgate}]}
      expect:
        ledger: {red: {credits: {tw.factory.damage: -400}}}
        state: {hexes: {"500506": {worlds: {redgate: {factories: {f: {wounds: 0}}}}}}}

- id: razing
  rule: tw.factory.destroy
  about: One factory a turn. The dearest line is saved, but never an only line.
  state: &occupied
    factions: {blue: {units: {b1: {name: Raiders, world: redgate, at: factory, battalions: [{type: light mech}]}}}}
    hexes:
      "500506": {worlds: {redgate: {held: {port: blue, factory: blue}, factories: {f: {size: 3, lines: [{product: light mech}, {product: heavy mech}]}, d: {kind: dropship, lines: [{product: union}]}}}}}
  orders: {blue: [{raze: Redgate, factory: ground}, {raze: Redgate, factory: dropship}]}
  expect: {outcomes: {blue: [refused, refused]}}
  then:
    - orders: {blue: [{raze: Redgate, factory: ground}]}
      expect:
        events: [{kind: factory_destroyed, to: public, razed_by: blue}]
        state: {works: {stored: [{faction: blue, product: heavy mech}]}}
    - orders: {blue: [{raze: Redgate}]}
      expect:
        events: [{kind: line_salvaged, line: null}]
        state: {works: {stored: {$count: 1}}, hexes: {"500506": {worlds: {redgate: {factories: {$count: 0}}}}}}

- id: salvaging-the-cheapest-line
  rule: tw.factory.destroy
  about: The standing order chooses.
  state: *occupied
  standing: {blue: {salvage_line: cheapest}}
  orders: {blue: [{raze: Redgate, factory: f}]}
  expect: {state: {works: {stored: [{product: light mech}]}}}

- id: razing-needs-peace-and-troops
  rule: tw.factory.destroy
  about: Blue is fighting at the factory, and Green has no one there.
  tables: *full-damage
  state: *assaulted
  orders: {blue: [{assault: Redgate, with: Raiders, at: factory}, {raze: Redgate}], green: [{raze: Redgate}]}
  dice: [{purpose: assault, roll: 7}]
  expect:
    events: [{kind: work_void, to: blue, reason: "~fighting"}, {kind: work_void, to: green, reason: "~no ground troops"}]
    state: {hexes: {"500506": {worlds: {redgate: {factories: {$count: 1}}}}}}

- id: allies-share-a-factory
  rule: tw.factory.allied
  about: Red brings the technology and most of the price. Green, whose world it is, has the factory.
  state: &allies
    turn: 4
    treaties: {t: {kind: alliance, parties: [red, green], secret: true}, w: {kind: alliance, parties: [red, wolf]}}
    factions: {red: {credits: 9000, tech: {mech: 4, fighter: 4}}}
  orders:
    red: [{construct: ground factory, at: Greenhome, lines: lam, with: Green Realm, paying: 7600}]
    green: [{construct: ground factory, at: Greenhome, lines: lam, with: Red Realm, paying: 1000}]
  expect:
    ledger: {red: {credits: {tw.factory.allied: -7600}}, green: {credits: {tw.factory.allied: -1000}}}
    state: {hexes: {"498505": {worlds: {greenhome: {held: {$count: 0}, factories: {$count: 1, ground: {lines: [{product: lam}]}}}}}}}

- id: an-allied-factory-needs-consent
  rule: tw.factory.allied
  about: Green gives no order, Blue is no ally, and Wolf is a Clan.
  state: *allies
  orders:
    red:
      - {construct: ground factory, at: Greenhome, with: Green Realm}
      - {construct: fighter factory, at: Greenhome}
      - {construct: ground factory, at: Bluehome, with: Blue Realm}
      - {construct: ground factory, at: Wolfhome, with: Clan Wolf}
  expect:
    check: {red: {errors: ["~Name its owner", "~no alliance", "~outside the Clans"]}}
    events: [{kind: work_void, to: red, refund: 5000}]
    state: {hexes: {"498505": {worlds: {greenhome: {factories: {$count: 0}}}}}}

- id: an-allied-factory-is-paid-in-full
  rule: tw.factory.allied
  about: The shares fall short, so both are returned.
  state: *allies
  orders:
    red: [{construct: ground factory, at: Greenhome, with: Green Realm, paying: 3000}]
    green: [{construct: ground factory, at: Greenhome, with: Red Realm, paying: 1000}]
  expect:
    events: [{kind: work_void, to: red, refund: 3000}, {kind: work_void, to: green, refund: 1000}]
    state: {hexes: {"498505": {worlds: {greenhome: {factories: {$count: 0}}}}}}

- id: the-captured-fare-is-only-for-captured-lines
  rule: tw.factory.stored-line
  about: One captured line does not give Red's own line a circuit at half price.
  state:
    works: {stored: [{faction: red, world: redgate, product: heavy mech, captured: true}]}
    hexes: {"500506": {worlds: {redgate: {factories: {f: {lines: [{product: heavy mech}]}}}}}}
  orders:
    red:
      - {relocate: heavy mech, to: Redhome, circuit: true}
      - {relocate: heavy mech, to: Redfield}
  expect:
    check: {red: {errors: ["~need 2 captured heavy mech lines", "~the limit is 1"]}}
    state: {hexes: {"500506": {worlds: {redgate: {factories: {f: {lines: {$count: 1}}}}}}}}
