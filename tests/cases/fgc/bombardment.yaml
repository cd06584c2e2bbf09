- id: general-bombardment
  rule: fgc.order.general-bombardment
  about: Up to 10 is turns of terror, and 11 wrecks every improvement. It cannot be disguised.
  state:
    hexes: {"1013": {worlds: {bluegate: {improvements: [{kind: MF}, {kind: SY}]}}}}
    factions:
      red:
        rp: 20
        units:
          r1: &ship {name: Doom, fp: 21, arm: naval, mobility: warship, hex: "1012", hulls: [{name: Doom, fp: 21}]}
          r2: {name: Tug, fp: 2, arm: naval, mobility: mobile, hex: "1012"}
  orders:
    red: [{bombard: Bluegate, with: Doom}, {bombard: Bluefield, with: Tug}, {deceive: disguise, at: Bluegate}]
  dice: [{purpose: bombardment, roll: 4}, {purpose: intelligence, roll: 10}]
  expect:
    outcomes: {red: [done, refused, done]}
    events: [{kind: bombarded, to: public, by: red, turns: 4}, {kind: battle, factions: [red]}]
    state: {hexes: {"1013": {terrorized_until: 5}}}
  then:
    - orders: {red: [{bombard: Bluegate, with: Doom}]}
      dice: [{purpose: bombardment, roll: 11}]
      expect: {state: {hexes: {"1013": {terrorized_until: 5, worlds: {bluegate: {improvements: []}}}}}}

- id: bombardment-needs-the-sky
  rule: fgc.order.general-bombardment
  about: An interdiction that loses less than a quarter keeps the WarShips off.
  state:
    factions:
      red: {units: {r1: *ship}}
      blue: {units: {b1: {name: Guard, fp: 30, arm: aerospace, hex: "1013"}}}
  orders: {red: [{bombard: Bluegate, with: Doom}]}
  dice: [{purpose: space combat, roll: 4}]
  expect:
    outcomes: {red: [failed]}
    no_events: [{kind: bombarded, to: public}]

- id: tactical-bombardment
  rule: fgc.order.tactical-bombardment
  about: 21 FP of hull roll twice. The 3 also falls on their own troops.
  state: &shelling
    factions:
      red: {permanent_mp: 50, units: {r1: *ship, r2: {name: Van, fp: 20, hex: "1012", world: redgate}}}
      blue: {units: {b1: {name: Wall, fp: 40, hex: "1013", world: bluegate}}}
  orders: {red: [{attack: Bluegate, with: [Doom, Van], orbital_fire: yes}]}
  standing: {blue: {scatter: no}}
  dice:
    - {purpose: orbital fire, count: 0, roll: 7}
    - {purpose: orbital fire, count: 1, roll: 3}
    - {purpose: friendly fire, roll: 5}
    - {purpose: ground combat, roll: 4}
  expect:
    events: [{kind: battle, exchanges: [{volleys: [{fp: 15.5}, {fp: 31}]}]}]

- id: scatter
  rule: fgc.order.scatter
  about: A 5 leaves 10% exposed, and a 10 keeps a tenth from the next round.
  state: *shelling
  orders: {red: [{invade: Bluegate, with: [Doom, Van], orbital_fire: yes, retreat_when: 100%}]}
  dice: &scatters
    - {purpose: orbital fire, roll: 7}
    - {purpose: scatter, roll: 5}
    - {purpose: astray, roll: 10}
    - {purpose: ground combat, roll: 4}
  expect:
    events:
      - kind: battle
        notes: {$has: [{what: scatters, round: 1, percent: 10, fp: 4}]}
        exchanges: {$has: [{round: 1, volleys: [{}, {fp: 36.5}]}, {round: 2, volleys: [{}, {fp: 27}]}]}

- id: scatter-times-five
  rule: fgc.order.scatter
  about: The option reads the roll as 5% a pip.
  tables: {options: {scatter: times five}}
  state: *shelling
  orders: {red: [{attack: Bluegate, with: [Doom, Van], orbital_fire: yes}]}
  dice: *scatters
  expect:
    events: [{kind: battle, notes: {$has: [{what: scatters, percent: 25, fp: 10}]}}]

- id: guerrillas
  rule: [fgc.order.guerrilla, fgc.order.guerrilla-upkeep]
  about: They lose a die, are capped at 10, wither while hidden, and come out when the world is retaken.
  state:
    factions:
      red: {permanent_mp: 99, units: {r1: {name: Van, fp: 40, hex: "1012", world: redgate}}}
      blue:
        permanent_mp: 200
        standing: {go_guerrilla: always, retreat_when: 10%}
        units:
          b1: {name: Wall, fp: 22, hex: "1013", world: bluegate}
          b2: {name: Relief, fp: 90, hex: "1014", world: bluefield}
  orders: {red: [{invade: Bluegate, with: Van}]}
  dice: [{purpose: ground combat, roll: 4}, {purpose: going to ground, roll: 2}]
  expect:
    state:
      hexes: {"1013": {contested: false, worlds: {bluegate: {owner: red}}}}
      factions: {blue: {units: {b1: {fp: 10, guerrilla: true, world: bluegate}}}}
  then:
    - orders: {blue: [{move: Wall, to: Bluehome}]}
      dice: [{purpose: guerrilla search, roll: 9}, {purpose: guerrilla losses, roll: 4}]
      expect:
        outcomes: {blue: [refused]}
        state: {factions: {blue: {units: {b1: {fp: 7.5}}}}}
        no_events: [{kind: underground, to: red}]
    - dice: [{purpose: guerrilla search, roll: 9}, {purpose: guerrilla losses, roll: 12}]
      expect: {state: {factions: {blue: {units: {b1: {fp: 8.25}}}}}}
    - orders: {blue: [{invade: Bluegate, with: Relief, retreat_when: 90%}]}
      dice: [{purpose: ground combat, roll: 7}]
      expect: {state: {factions: {blue: {units: {b1: {guerrilla: false}}}}}}

- id: guerrillas-uncovered
  rule: fgc.order.guerrilla-upkeep
  about: On 10 the garrison finds them, and attacks if it is the stronger and allowed to.
  state:
    factions:
      red: {units: {r1: {name: Van, fp: 10, hex: "1012", world: redgate}}}
      blue: {units: {b1: {name: Maquis, fp: 6, guerrilla: true, hex: "1012", world: redgate}}}
  standing: {red: {attack_guerrillas: never}}
  dice: [{purpose: guerrilla search, roll: 10}]
  expect:
    events: [{kind: underground, to: red, what: found, fp: 6}]
    no_events: [{kind: battle}]
  then:
    - standing: {red: {attack_guerrillas: when stronger}}
      dice: [{purpose: guerrilla search, roll: 10}, {purpose: ground combat, roll: 7}]
      expect:
        events: [{kind: battle, action: sweep, result: won}]
        state: {factions: {blue: {units: {b1: {fp: 2.5, guerrilla: true}}}}}

- id: guerrillas-instead-of-surrender
  rule: fgc.order.guerrilla
  about: Cornered troops take to the hills if their orders allow it.
  state:
    factions:
      red: {permanent_mp: 99, units: {r1: {name: Van, fp: 20, hex: "1012", world: redgate}}}
      green:
        standing: {go_guerrilla: when cornered}
        units: {g1: {name: Guard, fp: 15, hex: "0913", world: greenhome}}
  orders: {red: [{invade: Greenhome, with: Van}]}
  dice: [{purpose: ground combat, roll: 4}, {purpose: going to ground, roll: 1}]
  expect:
    no_events: [{kind: surrendered}]
    events: [{kind: underground, to: green, what: hid, change: -1}]

- id: building-warheads
  rule: fgc.nuke.build
  about: 25 RP each at a capital, one a turn without PFs.
  state: {factions: {red: {rp: 60}, blue: {rp: 60}, green: {rp: 60}}}
  orders:
    red: [{warheads: 1, at: Redhome}]
    blue: [{warheads: 2, at: Bluehome}, {warheads: 1, at: Bluegate}]
  expect:
    check: {blue: {errors: [You can build 1 a turn., "~is no capital"]}}
    ledger: {red: {RP: {fgc.nuke.build: -25}}}
    state: {factions: {red: {warheads: {redhome: 1}}}}

- id: no-nuclear-weapons
  rule: fgc.nuke.build
  about: A campaign can do without them.
  tables: {options: {nuclear_weapons: false}}
  orders: {red: [{warheads: 1, at: Redhome}]}
  expect:
    check: {red: {errors: [This campaign has no nuclear weapons.]}}

- id: carrying-warheads
  rule: fgc.nuke.carry
  about: 5 MP a hex each, five to a formation, none on a small unit, and a stockpile falls with its world.
  state:
    factions:
      red:
        permanent_mp: 50
        warheads: {redhome: 9}
        units:
          r1: {name: First, formation: Corps, fp: 9, warheads: 2, hex: "1012", world: redgate}
          r2: {name: Second, formation: Corps, fp: 9, hex: "1012", world: redgate}
          r3: {name: Lance, fp: 1, hex: "1012", world: redgate}
      green: {warheads: {greenhome: 3}}
  orders:
    red:
      - {arm: Second, from: Redhome, count: 3}
      - {arm: First, from: Redhome, count: 4}
      - {arm: Lance, from: Redhome}
      - {invade: Greenhome, with: Lance}
  expect:
    outcomes: {red: [done, refused, refused, done]}
    check: {red: {budget: {MP: {asked: 31}}}}
    state: {factions: {red: {warheads: {redhome: 6, greenhome: 3}, units: {r2: {warheads: 3}}}}}

- id: a-warhead-on-troops
  rule: fgc.nuke.use
  about: It deals 2d6 before FP are counted, and only by order.
  state: &armed
    hexes: {"1013": {worlds: {bluegate: {improvements: [{kind: MF}]}}}}
    factions:
      red: {permanent_mp: 99, units: {r1: {name: Van, fp: 10, warheads: 2, hex: "1012", world: redgate}}}
      blue: {units: {b1: {name: Wall, fp: 20, hex: "1013", world: bluegate}}}
  orders: {red: [{attack: Bluegate, with: Van}]}
  dice: [{purpose: ground combat, roll: 2}, {purpose: ground critical check, roll: 2}]
  expect:
    no_events: [{kind: nuclear_terror}]
  then:
    - orders: {red: [{attack: Bluegate, with: Van, nuclear_release: on forces}]}
      dice: [{purpose: nuclear strike, roll: 10}, {purpose: ground combat, roll: 4}]
      expect:
        events:
          - {kind: battle, notes: {$has: [{what: nukes forces}]}, forces: [{}, {lost: 10.5}]}
          - {kind: nuclear_terror, modifier: 3}
        state: {factions: {red: {units: {r1: {warheads: 1}}}}}

- id: a-warhead-on-a-factory-or-a-city
  rule: [fgc.nuke.use, fgc.nuke.terror]
  about: A facility takes the sabotage table. Civilians add 5 to the terror.
  state: *armed
  orders: {red: [{raid: Bluegate, with: Van, nuclear_release: on facilities}]}
  dice: [{purpose: nuclear sabotage, roll: 10}, {purpose: ground combat, roll: 4}]
  expect:
    state: {hexes: {"1013": {worlds: {bluegate: {improvements: []}}}}}
  then:
    - orders: {red: [{raid: Bluegate, with: Van, nuclear_release: on civilians}]}
      expect: {events: [{kind: nuclear_terror, modifier: 8, terrorized: true}]}

- id: a-warhead-on-a-warship
  rule: fgc.nuke.use
  about: A survival roll of 5 destroys it whatever its size.
  state:
    factions:
      red: {units: {r1: *ship}}
      blue:
        standing: {nuclear_release: on warships}
        units: {b1: {name: Boat, fp: 1, arm: naval, mobility: mobile, warheads: 1, hex: "1013"}}
  orders: {red: [{attack: "1013", with: Doom}]}
  dice: [{purpose: nuclear survival, roll: 5}]
  expect:
    state: {factions: {red: {units: {$count: 0}}}}

- id: no-ground-strike-through-an-interdiction
  rule: fgc.nuke.use
  about: Ships cannot fire on a world whose interdiction holds.
  state:
    factions:
      red:
        permanent_mp: 50
        units:
          r1: {name: Boat, fp: 1, arm: naval, mobility: mobile, warheads: 1, hex: "1012"}
          r2: {name: Van, fp: 5, hex: "1012", world: redgate}
      blue: {units: {b1: {name: Guard, fp: 4, arm: aerospace, hex: "1013"}}}
  orders: {red: [{attack: Bluegate, with: [Boat, Van], nuclear_release: on civilians}]}
  dice: [{purpose: space combat, roll: 4}]
  expect:
    no_events: [{kind: nuclear_terror}]

- id: nuclear-terror
  rule: [fgc.nuke.terror, fgc.nuke.collateral]
  about: >-
    2 warheads in space total 9, 6 on troops 17, and 16 on troops 25. Five on the ground are a
    bombardment, and sixteen roll at +6 to ruin the world.
  tables: {nuclear: {most_carried: 20}}
  state:
    hexes:
      "1014": {worlds: {bluefield: {improvements: [{kind: MF}]}}}
    factions:
      red:
        permanent_mp: 99
        standing: {nuclear_release: on forces}
        units:
          s1: &boat {name: Boat, formation: Fleet, fp: 1, arm: naval, mobility: mobile, warheads: 1, hex: "1012"}
          s2: *boat
          a1: &six {name: Gunner, formation: Six, fp: 1, warheads: 1, hex: "1012", world: redgate}
          a2: *six
          a3: *six
          a4: *six
          a5: *six
          a6: *six
          c1: &many {name: Lancer, formation: Many, fp: 1, warheads: 1, hex: "1012", world: redgate}
          c2: *many
          c3: *many
          c4: *many
          c5: *many
          c6: *many
          c7: *many
          c8: *many
          c9: *many
          c10: *many
          c11: *many
          c12: *many
          c13: *many
          c14: *many
          c15: *many
          c16: *many
      green: {units: {g1: {name: Guard, fp: 3, arm: aerospace, hex: "0913"}}}
      blue:
        units:
          b1: {name: Wall, fp: 5, hex: "1013", world: bluegate}
          b2: {name: Keep, fp: 5, hex: "1014", world: bluefield}
  orders:
    red: [{attack: "0913", with: Fleet}, {attack: Bluegate, with: Six}, {attack: Bluefield, with: Many}]
  dice:
    - {purpose: nuclear terror, place: "0913", roll: 7}
    - {purpose: nuclear terror, place: "1013", roll: 9}
    - {purpose: nuclear terror, place: "1014", roll: 7}
    - {purpose: bombardment, roll: 6}
    - {purpose: nuclear ruin, roll: 4}
  expect:
    events:
      - {kind: nuclear_terror, total: 9, terrorized: false, neighbours: [], capitals: []}
      - {kind: nuclear_terror, total: 17, terrorized: true, neighbours: {$count: 3}, capitals: []}
      - {kind: nuclear_terror, total: 25, neighbours: {$count: 6}, capitals: [Bluehome, Redhome]}
      - {kind: bombarded, world: Bluegate, by: null, turns: 6}
    no_events: [{kind: ruin, world: Bluegate}]
    state:
      hexes:
        "1010": {terrorized_until: 4}
        "1014": {worlds: {bluefield: {status: member world, improvements: [], upgrade_from: 8}}}

- id: no-scatter-from-friendly-fire
  rule: [fgc.order.scatter, fgc.order.tactical-bombardment]
  about: An enemy with no WarShip changes nothing by having orders to bombard.
  state: *shelling
  orders: {red: [{attack: Bluegate, with: [Doom, Van], orbital_fire: yes}]}
  standing: {blue: {scatter: no, orbital_fire: yes}}
  dice:
    - {purpose: orbital fire, count: 0, roll: 7}
    - {purpose: orbital fire, count: 1, roll: 3}
    - {purpose: friendly fire, roll: 5}
    - {purpose: ground combat, roll: 4}
  expect:
    events: [{kind: battle, exchanges: [{volleys: [{fp: 15.5}, {fp: 31}]}]}]

- id: guerrillas-emerge-world-by-world
  rule: fgc.order.guerrilla
  about: Those on a friendly world come out, and those on the enemy's beside it do not.
  state:
    hexes: {"1013": {worlds: {twin: {name: Twin, status: control world, owner: red}}}}
    factions:
      blue:
        units:
          b1: {name: Free, fp: 3, guerrilla: true, hex: "1013", world: bluegate}
          b2: {name: Hidden, fp: 3, guerrilla: true, hex: "1013", world: twin}
  expect:
    state: {factions: {blue: {units: {b1: {guerrilla: false}, b2: {guerrilla: true}}}}}

- id: rivals-do-not-sweep-together
  rule: fgc.order.guerrilla-upkeep
  about: Two hostile garrisons find the band, and only the stronger attacks it.
  state:
    hexes: {"1012": {worlds: {twin: {name: Twin, status: control world, owner: green}}}}
    factions:
      red: {units: {r1: {name: Van, fp: 10, hex: "1012", world: redgate}}}
      green: {units: {g1: {name: Guard, fp: 8, hex: "1012", world: twin}}}
      blue: {units: {b1: {name: Maquis, fp: 6, guerrilla: true, hex: "1012", world: redgate}}}
  dice: [{purpose: guerrilla search, roll: 10}]
  expect:
    events: [{kind: battle, forces: [{factions: [red]}, {factions: [blue]}]}]

- id: warheads-for-a-unit-that-was-sold
  rule: fgc.nuke.carry
  about: They stay where they were, whichever end of the order has changed hands.
  state:
    factions:
      red:
        friends: [blue]
        warheads: {redhome: 2}
        units: {r1: {name: First, fp: 9, warheads: 1, hex: "1010", world: redhome}}
      blue: {friends: [red]}
  orders:
    red: [{trade: blue, give_units: First}, {arm: First, from: Redhome}, {arm: Redhome, from: First}]
    blue: [{trade: red, get_fp: 9}]
  expect:
    outcomes: {red: [done, failed, failed]}
    state: {factions: {red: {warheads: {redhome: 2}}, blue: {units: {$has: [{warheads: 1}]}}}}

- id: no-warheads-on-a-force-that-slipped-by
  rule: fgc.nuke.use
  about: Air defence has no shot at undetected raiders, or at ships that came by a pirate point.
  state:
    factions:
      red:
        permanent_mp: 99
        units:
          r1: {name: Van, fp: 5, hex: "1012", world: redgate}
          r2: {name: Wing, fp: 2, arm: aerospace, hex: "1012"}
          r3: *ship
      blue:
        standing: {nuclear_release: on forces}
        units: {b1: {name: Boat, fp: 3, arm: naval, mobility: mobile, warheads: 1, hex: "1013"}}
  orders: {red: [{raid: Bluegate, with: [Van, Wing]}]}
  dice: [{purpose: raid transit, roll: 9}]
  expect: {no_events: [{kind: nuclear_terror}]}
  then:
    - orders: {red: [{attack: Bluegate, with: [Van, Doom], pirate: yes}]}
      standing: {blue: {nuclear_release: on warships}}
      dice: [{purpose: pirate transit, roll: 9}]
      expect: {no_events: [{kind: nuclear_terror}]}
    - orders: {red: [{raid: Bluegate, with: [Van, Wing]}]}
      standing: {blue: {nuclear_release: on forces}}
      dice: [{purpose: raid transit, roll: 8}]
      expect: {events: [{kind: nuclear_terror}]}

- id: losses-without-an-exchange
  rule: [fgc.nuke.use, fgc.nuke.terror]
  about: A fight that a warhead ends still says what was lost, and terror names its hexes as hexes.
  state:
    factions:
      red: {permanent_mp: 99, units: {r1: {name: Van, fp: 10, warheads: 1, hex: "1012", world: redgate}}}
      blue: {units: {b1: {name: Wall, fp: 4, hex: "1013", world: bluegate}}}
  orders: {red: [{attack: Bluegate, with: Van, nuclear_release: on forces}]}
  dice: [{purpose: nuclear strike, roll: 10}, {purpose: nuclear terror, roll: 12}]
  expect:
    events:
      - {kind: battle, exchanges: [], words: "~Blue Realm 4 FP."}
      - {kind: nuclear_terror, words: "~and so is hex "}
