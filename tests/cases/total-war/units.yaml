# The `test` troops and the hulls here are not the game's own, so its house values can change.

- id: attack-value
  rule: tw.unit.attack-value
  about: Damage and half of HP for troops and fighters, and damage alone for a ship.
  tables: &kit
    units: &troops
      more_types: &types
        test mech: {arm: mech, hp: 100, damage: 50, price: 1000, soak: 0, boards: false}
        test tank: {arm: vehicle, hp: 100, damage: 50, price: 500, soak: 1, boards: false}
        test foot: {arm: infantry, hp: 2, damage: 1, price: 100, soak: 0, boards: false}
        test flyer: {arm: fighter, hp: 50, damage: 20, price: 500, soak: 0, boards: false}
    ships: &ships
      more_types:
        boat: {kind: dropship, hp: 100, damage: 50, price: 500, batch: 3, cycles: 1, battalions: 1, squadrons: 0, dropships: 0, integral: 0, lands: true, assault: false, anti_fighter: none, clan_only: false}
        barge: {kind: dropship, hp: 100, damage: 50, price: 500, batch: 1, cycles: 1, battalions: 5, squadrons: 2, dropships: 0, integral: 0, lands: true, assault: false, anti_fighter: none, clan_only: false}
        gunboat: {kind: dropship, hp: 100, damage: 50, price: 500, batch: 2, cycles: 1, battalions: 0, squadrons: 0, dropships: 0, integral: 0, lands: true, assault: true, anti_fighter: none, clan_only: false}
        pod: {kind: dropship, hp: 100, damage: 50, price: 500, batch: 3, cycles: 1, battalions: 0, squadrons: 0, dropships: 0, integral: 0, lands: true, assault: false, anti_fighter: none, clan_only: false, trinaries: 1}
        hulk: {kind: dropship, hp: 100, damage: 50, price: 500, batch: 1, cycles: 2, battalions: 1, squadrons: 0, dropships: 0, integral: 0, lands: false, assault: false, anti_fighter: none, clan_only: false}
        ferry: {kind: jumpship, hp: 100, damage: 0, price: 1000, batch: 1, cycles: 1, battalions: 0, squadrons: 0, dropships: 2, integral: 0, lands: false, assault: false, anti_fighter: none, clan_only: false}
        liner: {kind: jumpship, hp: 100, damage: 0, price: 1000, batch: 1, cycles: 1, battalions: 0, squadrons: 0, dropships: 9, integral: 0, lands: false, assault: false, anti_fighter: none, clan_only: false}
        dreadnought: {kind: warship, hp: 600, damage: 200, price: 500, batch: 1, cycles: 2, battalions: 2, squadrons: 0, dropships: 1, integral: 1, lands: false, assault: false, anti_fighter: none, clan_only: false}
  state:
    treaties: &peace {t: {kind: non-aggression, parties: [blue, red]}}
    factions:
      red:
        units:
          r1: {name: Guards, world: redhome, battalions: [{type: test mech}]}
          r2: {name: Hawks, world: redhome, at: city, battalions: [{type: test flyer}]}
          r3: {name: Skiff, world: redhome, hull: {type: boat}}
      blue: {units: {b1: &spy {name: Watchers, world: redhome, at: port, battalions: [{type: test foot}]}}}
  expect:
    views:
      blue: {own: {sightings: [{units: [Guards], strength: 100}, {units: [Hawks], strength: 45}, {units: [Skiff], strength: 50}]}}

- id: attack-value-counts-wounds-but-not-a-ships-own-troops
  rule: tw.unit.attack-value
  tables: *kit
  state:
    treaties: *peace
    factions:
      red:
        units:
          r1: {name: Guards, world: redhome, battalions: [{type: test mech, wounds: 40}]}
          r2: {name: Titan, world: redhome, hull: {type: dreadnought, wounds: 100}, battalions: [{type: test flyer}]}
      blue: {units: {b1: *spy}}
  expect: {views: {blue: {own: {sightings: [{strength: 80}, {strength: 200}]}}}}

- id: experience-helps-troops-and-not-hulls
  rule: tw.xp.bonus
  about: A ship's stars count for its own fighters alone.
  tables:
    units: {more_types: *types, experience: {elite: {bonus: 50}}}
    ships: *ships
  state:
    factions:
      red:
        units:
          r1: {name: Guards, world: redhome, battalions: [{type: test mech, stars: 7}]}
          r2: {name: Titan, world: redhome, hull: {type: dreadnought}, battalions: [{type: test flyer, stars: 7}]}
      blue: {units: {b2: {name: Hornet, world: redhome, hull: {type: gunboat}}}}
      green: {units: {g1: *spy}}
    treaties:
      a: {kind: non-aggression, parties: [green, red]}
      b: {kind: non-aggression, parties: [green, blue]}
  dice: [{purpose: warship fire, roll: 1}, {purpose: space, roll: 7}]
  expect:
    views: {green: {own: {sightings: {$has: [{units: [Guards], strength: 150}, {units: [Titan], strength: 200}]}}}}
    # The hull's 600 HP and 200 damage, and the fighters' 75 HP and 30 damage.
    events: [{kind: battle, type: space, attacker: {units: [{name: Titan, hp: 675, attack_value: 267.5}]}}]

- id: promotions
  rule: tw.xp.promotion
  about: Each unit takes in a battalion like its own, and is told its level.
  tables: *kit
  state:
    factions:
      red:
        units:
          a0: {name: Alpha 0, world: redhome, battalions: [{type: test mech, stars: 0}]}
          b0: {name: Beta 0, world: redhome, battalions: [{type: test mech, stars: 0}]}
          a1: {name: Alpha 1, world: redhome, battalions: [{type: test mech, stars: 1}]}
          b1: {name: Beta 1, world: redhome, battalions: [{type: test mech, stars: 1}]}
          a3: {name: Alpha 3, world: redhome, battalions: [{type: test mech, stars: 3}]}
          b3: {name: Beta 3, world: redhome, battalions: [{type: test mech, stars: 3}]}
          a4: {name: Alpha 4, world: redhome, battalions: [{type: test mech, stars: 4}]}
          b4: {name: Beta 4, world: redhome, battalions: [{type: test mech, stars: 4}]}
          a6: {name: Alpha 6, world: redhome, battalions: [{type: test mech, stars: 6}]}
          b6: {name: Beta 6, world: redhome, battalions: [{type: test mech, stars: 6}]}
          a7: {name: Alpha 7, world: redhome, battalions: [{type: test mech, stars: 7}]}
          b7: {name: Beta 7, world: redhome, battalions: [{type: test mech, stars: 7}]}
  orders:
    red:
      - {join: Beta 0, into: Alpha 0}
      - {join: Beta 1, into: Alpha 1}
      - {join: Beta 3, into: Alpha 3}
      - {join: Beta 4, into: Alpha 4}
      - {join: Beta 6, into: Alpha 6}
      - {join: Beta 7, into: Alpha 7}
  expect:
    events:
      - {kind: regrouped, unit: Alpha 0, experience: green}
      - {kind: regrouped, unit: Alpha 1, experience: regular}
      - {kind: regrouped, unit: Alpha 3, experience: regular}
      - {kind: regrouped, unit: Alpha 4, experience: veteran}
      - {kind: regrouped, unit: Alpha 6, experience: veteran}
      - {kind: regrouped, unit: Alpha 7, experience: elite}

- id: promotion-comes-when-the-engagement-ends
  rule: [tw.xp.promotion, tw.unit.organisation]
  about: Two rounds are one combat, and a unit that did not fight earns nothing.
  tables: *kit
  state:
    factions:
      red:
        units:
          r1: {name: Guards, world: redgate, at: port, battalions: [{type: test mech}, {type: test mech}, {type: test mech}]}
          r2: {name: Reserve, world: redgate, at: city, battalions: [{type: test mech}]}
      blue: {units: {b1: {name: Invaders, world: redgate, at: port, battalions: [{type: test mech}, {type: test mech}]}}}
  orders: {red: [{join: Reserve, into: Guards}]}
  dice: [{purpose: assault, roll: 9}]
  expect:
    outcomes: {red: [failed]}
    events: [{kind: not_regrouped, words: ~until their engagement ends}]
    state: {factions: {red: {units: {r1: {battalions: {$has: [{stars: 0}]}}}}}}
    no_events: [{kind: promoted}]
  then:
    - dice: [{purpose: assault, roll: -50}]
      expect:
        events: [{kind: promoted, to: red, unit: Guards, experience: regular}]
        state: {factions: {red: {units: {r1: {battalions: {$has: [{stars: 1}]}}, r2: {battalions: [{stars: 0}]}}}}}

- id: detached-battalion-earns-a-mark
  rule: tw.xp.detached
  about: The star that it won alone becomes a mark as it rejoins.
  tables: *kit
  state:
    factions:
      red:
        units:
          r1: {name: Guards, world: redgate, at: city, battalions: [{type: test mech}, {type: test mech}]}
          r2: {name: Scouts, world: redgate, at: port, parent: r1, battalions: [{type: test tank}]}
      blue: {units: {b1: {name: Invaders, world: redgate, at: port, battalions: [{type: test foot}]}}}
  dice: [{purpose: assault, roll: -50}]
  expect: {state: {factions: {red: {units: {r2: {battalions: [{stars: 1}]}}}}}}
  then:
    - orders: {red: [{join: Scouts, into: Guards}]}
      expect:
        state: {factions: {red: {units: {r2: absent, r1: {battalions: [{marks: 0}, {marks: 0}, {stars: 0, marks: 1}]}}}}}

- id: three-marks-make-a-star
  rule: tw.xp.detached
  about: It makes no difference which of the two names the merged regiment keeps.
  tables: *kit
  state: &veteran_scouts
    factions:
      red:
        units:
          r1: {name: Guards, world: redgate, battalions: [{type: test mech}]}
          r2: {name: Scouts, world: redgate, parent: r1, battalions: [{type: test tank, stars: 2, alone: 2, marks: 2}]}
          r3: {name: Lancers, world: redgate, battalions: [{type: test mech}]}
  orders: {red: [{join: Guards, into: Scouts}]}
  expect: {state: {factions: {red: {units: {r2: {parent: null, battalions: [{stars: 1, marks: 1}, {stars: 0}]}}}}}}

- id: detached-battalion-keeps-its-stars-in-another-regiment
  rule: tw.xp.detached
  tables: *kit
  state: *veteran_scouts
  orders: {red: [{join: Scouts, into: Lancers}]}
  expect: {state: {factions: {red: {units: {r3: {battalions: [{stars: 0}, {stars: 2, marks: 2}]}}}}}}

- id: dilution
  rule: tw.xp.dilution
  about: A second veteran battalion makes 3.6, which also rounds up.
  tables: *kit
  state: &dragoons
    factions:
      red:
        units:
          r1: {name: Dragoons, world: redhome, battalions: [&elite {type: test mech, stars: 7}, *elite, *elite]}
          r2: {name: First Draft, world: redhome, battalions: [{type: test mech, stars: 4}]}
          r3: {name: Second Draft, world: redhome, battalions: [{type: test mech, stars: 4}]}
  orders: {red: [{join: First Draft, into: Dragoons}]}
  expect:
    events: [{kind: regrouped, mean: 3.75, experience: elite, words: "Dragoons now has 4 test mech. It is elite, with a mean level of 3.75, and reliable."}]
  then:
    - orders: {red: [{join: Second Draft, into: Dragoons}]}
      expect: {events: [{kind: regrouped, mean: 3.6, experience: elite}]}

- id: dilution-rounding-from-three-quarters
  rule: tw.xp.dilution
  about: This option gives both steps of the rulebook's example.
  tables: {units: *troops, options: {xp_rounding: three quarters}}
  state: *dragoons
  orders: {red: [{join: First Draft, into: Dragoons}]}
  expect: {events: [{kind: regrouped, experience: elite}]}
  then:
    - orders: {red: [{join: Second Draft, into: Dragoons}]}
      expect: {events: [{kind: regrouped, experience: veteran}]}

- id: regiment-of-five-of-any-mix
  rule: tw.unit.organisation
  tables: *kit
  state: &depot
    factions:
      red:
        leader: {name: The Duke, world: redhome, unit: r2}
        units:
          r1: {name: Guards, world: redhome, battalions: [{type: test mech}, {type: test mech}, {type: test mech}]}
          r2: {name: Militia, world: redhome, at: city, loyalty: questionable, battalions: [{type: test foot}, {type: test tank}]}
          r3: {name: Lancers, world: redhome, battalions: [{type: test mech, make: omni}, {type: test mech}, {type: test tank}]}
          r4: {name: Hawks, world: redhome, battalions: [{type: test flyer}, {type: test flyer}]}
          r5: {name: Skiff, world: redhome, hull: {type: boat}}
          r6: {name: Border Watch, world: redfield, battalions: [{type: test foot}]}
  orders: {red: [{join: Militia, into: Guards}]}
  expect:
    check: {red: {warnings: [Guards will be only questionable.]}}
    state: {factions: {red: {leader: {unit: r1}, units: {r2: absent, r1: {loyalty: questionable, battalions: {$count: 5}}}}}}

- id: regiment-limits
  rule: tw.unit.organisation
  tables: *kit
  state: *depot
  orders:
    red:
      - {join: Lancers, into: Guards}
      - {join: Hawks, into: Militia}
      - {join: Skiff, into: Guards}
      - {join: Guards, into: Guards}
      - {detach: Guards, take: 3 test mechs, name: Everyone}
      - {detach: Guards, take: test tank, name: Tanks}
      - {detach: Guards, take: test mech, name: militia}
      - {detach: Skiff, take: boat, name: Dinghy}
      - {rename: Guards, to: None}
      - {group: Guards, as: Hawks}
  expect:
    check:
      red:
        errors:
          - ~makes 6 battalions or squadrons, and the most is 5
          - ~Fighters form wings of their own
          - ~Ships cannot be joined
          - ~cannot join itself
          - ~leave at least one
          - You cannot take “test tank” from Guards, which has 3 test mech.
          - ~already have a unit or formation called “militia”
          - ~never leave it
          - ~has a meaning in orders
          - ~already have a unit or formation called “Hawks”

- id: join-is-judged-as-the-turn-ends
  rule: tw.unit.organisation
  tables: *kit
  state: *depot
  orders: {red: [{join: Border Watch, into: Guards}]}
  expect: {outcomes: {red: [failed]}, events: [{kind: not_regrouped, why: apart}]}
  then:
    - orders: {red: [{join: Border Watch, into: Guards}, {transport: Border Watch, to: Redhome}]}
      expect: {outcomes: {red: [done, done]}, state: {factions: {red: {units: {r1: {battalions: {$count: 4}}}}}}}

- id: detach-by-make-and-type
  rule: tw.unit.organisation
  about: A battalion is named as the report names it.
  tables: *kit
  state: *depot
  orders: {red: [{detach: Lancers, take: [omni test mech, 1 test tank], name: Outriders}]}
  expect:
    state:
      factions:
        red:
          units:
            r3: {battalions: [{type: test mech, make: inner sphere}]}
            $has: [{name: Outriders, parent: r3, world: redhome, battalions: [{make: omni}, {type: test tank}]}]

- id: rename-and-group
  rule: tw.unit.organisation
  tables: *kit
  state: *depot
  orders:
    red:
      - {rename: Guards, to: GUARDS}
      - {rename: Militia, to: Kelley's Chasseurs}
      - {rename: leader, to: The Archduke}
      - {group: [Guards, Hawks], as: Home Command}
  expect: {state: {factions: {red: {leader: {name: The Archduke}, units: {r1: {name: GUARDS}, r2: {name: Kelley's Chasseurs}}}}}}
  then:
    - orders: {red: [{deploy: Home Command, to: port}, {group: Hawks, as: none}]}
      expect: {state: {factions: {red: {units: {r1: {at: port, formation: Home Command}, r4: {at: port, formation: ""}}}}}}

- id: galaxy-may-mix-in-fighters
  rule: tw.unit.organisation
  tables: *kit
  state:
    factions:
      wolf:
        units:
          w1: {name: Alpha Galaxy, world: wolfhome, battalions: [{type: test mech}, {type: test mech}, {type: test mech}, {type: test mech}]}
          w2: {name: Talon Star, world: wolfhome, battalions: [{type: test flyer}]}
  orders: {wolf: [{join: Talon Star, into: Alpha Galaxy}]}
  expect: {state: {factions: {wolf: {units: {w1: {battalions: {$count: 5}}}}}}}

- id: cluster-splits-for-transport
  rule: [tw.unit.organisation, tw.ship.capacity]
  about: Three trinary bays carry a Clan cluster, and two do not. They never carry a battalion.
  tables: *kit
  state:
    factions:
      wolf:
        units:
          wolf0: {name: Troops, world: wolfhome, battalions: [{type: test mech, make: front line}]}
          wolf1: {name: Pod 1, world: wolfhome, hull: {type: pod}}
          wolf2: {name: Pod 2, world: wolfhome, hull: {type: pod}}
          wolf3: {name: Pod 3, world: wolfhome, hull: {type: pod}}
          wolf9: {name: Ark, world: wolfhome, at: zenith, hull: {type: liner}}
      bear:
        units:
          bear0: {name: Troops, world: bearhome, battalions: [{type: test mech, make: front line}]}
          bear1: {name: Pod 1, world: bearhome, hull: {type: pod}}
          bear2: {name: Pod 2, world: bearhome, hull: {type: pod}}
          bear9: {name: Ark, world: bearhome, at: zenith, hull: {type: liner}}
      red:
        units:
          red0: {name: Troops, world: redhome, battalions: [{type: test mech}]}
          red1: {name: Pod 1, world: redhome, hull: {type: pod}}
          red2: {name: Pod 2, world: redhome, hull: {type: pod}}
          red3: {name: Pod 3, world: redhome, hull: {type: pod}}
          red9: {name: Ark, world: redhome, at: zenith, hull: {type: liner}}
  orders:
    wolf: [{move: Troops, to: Wolfgate}]
    bear: [{move: Troops, to: Beargate}]
    red: [{move: Troops, to: Redfield}]
  expect:
    outcomes: {wolf: [done], bear: [refused], red: [refused]}
    state: {factions: {wolf: {units: {wolf0: {world: wolfgate, at: port}, wolf3: {world: wolfgate, at: orbit}}}}}

- id: split-cluster-loses-only-the-part-aboard
  rule: [tw.unit.organisation, tw.move.pirate-point]
  about: Of a captured Clan cluster, two trinaries are lost with one jumpship, and the third lands.
  tables:
    units: {more_types: *types, makes: {front line: 3}}
    ships: *ships
  state:
    factions:
      red:
        units:
          r0: {name: Troops, world: redhome, battalions: [{type: test mech, make: front line}]}
          r1: {name: Pod 1, world: redhome, hull: {type: pod}}
          r2: {name: Pod 2, world: redhome, hull: {type: pod}}
          r3: {name: Pod 3, world: redhome, hull: {type: pod}}
          r4: {name: Ark, world: redhome, at: zenith, hull: {type: ferry}}
          r5: {name: Argo, world: redhome, at: zenith, hull: {type: ferry}}
  orders: {red: [{move: Troops, to: Redfield, point: pirate point}]}
  dice: [{purpose: pirate point, role: r4, roll: 1}, {purpose: pirate point, role: r5, roll: 100}]
  expect: {state: {factions: {red: {units: {$count: 3, r0: {world: redfield, at: port, battalions: [{wounds: 200}]}}}}}}

- id: capacity-bays-and-collars
  rule: tw.ship.capacity
  tables: *kit
  state: &yard
    factions:
      red:
        units:
          r1: {name: Guards, world: redhome, battalions: [{type: test mech}, {type: test mech}]}
          r2: {name: Hawks, world: redhome, battalions: [{type: test flyer}]}
          r3: {name: Skiff, world: redhome, hull: {type: boat}}
          r4: {name: Hornet, world: redhome, hull: {type: gunboat}}
          r5: {name: Wasp, world: redhome, hull: {type: gunboat}}
          r6: {name: Argo, world: redhome, at: zenith, hull: {type: ferry}}
          r7: {name: Titan, world: redhome, hull: {type: dreadnought}}
  orders: {red: [{move: [Guards, Hawks, Skiff, Hornet, Wasp, Argo], to: Redfield}]}
  expect:
    check: {red: {errors: ["~needs 1 more battalion bay, 1 more squadron bay and 1 more docking collar"]}}
    state: {factions: {red: {units: {r1: {world: redhome}}}}}

- id: capacity-hull-that-cannot-land-takes-a-dropship
  rule: tw.ship.capacity
  about: The warship has the bays, and a dropship is added to ferry the troops.
  tables: *kit
  state: *yard
  orders: {red: [{move: [Guards, Titan], to: Redfield}]}
  expect:
    state: {factions: {red: {units: {r1: {world: redfield, at: port}, r3: {world: redfield}, r6: {world: redhome}}}}}

- id: capacity-no-ferry
  rule: tw.ship.capacity
  about: With no dropship that lands, troops get neither up nor down.
  tables: *kit
  state:
    factions:
      red:
        units:
          r1: {name: Guards, world: redhome, battalions: [{type: test mech}]}
          r2: {name: Titan, world: redhome, hull: {type: dreadnought}}
          r3: {name: Marines, world: redgate, at: orbit, battalions: [{type: test mech}]}
          r4: {name: Colossus, world: redgate, hull: {type: dreadnought}}
  orders:
    red:
      - {move: [Guards, Titan], to: Redfield}
      - {assault: Bluegate, with: [Marines, Colossus]}
  expect: {check: {red: {errors: [~no dropship here that can land, ~None of its ships can land troops]}}}

- id: ship-upkeep
  rule: tw.ship.maintenance
  about: Each faction has one ship. A dropship that takes two cycles pays as one built singly.
  tables: *kit
  state:
    factions:
      red: {units: {r1: {name: Titan, world: redhome, hull: {type: dreadnought}}}}
      blue: {units: {b1: {name: Skiff, world: bluehome, hull: {type: boat}}}}
      green: {units: {g1: {name: Hornet, world: greenhome, hull: {type: gunboat}}}}
      wolf: {units: {w1: {name: Ox, world: wolfhome, hull: {type: barge}}}}
      bear: {units: {e1: {name: Whale, world: bearhome, hull: {type: hulk}}}}
  expect:
    ledger:
      red: {credits: {tw.ship.maintenance: -200}}
      blue: {credits: {tw.ship.maintenance: -5}}
      green: {credits: {tw.ship.maintenance: -10}}
      wolf: {credits: {tw.ship.maintenance: -15}}
      bear: {credits: {tw.ship.maintenance: -15}}

- id: upkeep-unpaid-costs-loyalty-then-the-unit
  rule: tw.unit.maintenance
  about: Red earns 2,800 and can pay only its stronger regiment, or only its cheaper one.
  tables: &dear
    units: {more_types: *types, upkeep: 130}
    economy: {income_per_head: 0.2}
  state: &two_bills
    factions:
      red:
        units:
          r1: {name: Guards, world: redhome, battalions: [{type: test mech}, {type: test mech}]}
          r2: {name: Lancers, world: redhome, loyalty: fanatical, battalions: [{type: test mech}]}
  expect:
    ledger: {red: {credits: {tw.unit.maintenance: -2600}}}
    check: {red: {warnings: [You cannot pay the upkeep of Lancers.]}}
    events: [{kind: unpaid, to: red, words: "You could not pay Lancers, at Redhome. Its loyalty falls to reliable."}]
    no_events: [{kind: unpaid, to: public}]
  then:
    - expect: {state: {factions: {red: {units: {r1: {loyalty: reliable}, r2: {loyalty: questionable}}}}}}
    - expect:
        events: [{kind: unpaid, words: ~It has rebelled}]
        state: {factions: {red: {units: {r2: absent}}}, rebels: {$has: [{name: Lancers}]}}

- id: upkeep-priority-and-no-way-back
  rule: tw.unit.maintenance
  tables: *dear
  state: *two_bills
  standing: {red: {upkeep_priority: cheapest}}
  expect:
    ledger: {red: {credits: {tw.unit.maintenance: -1300}}}
    state: {factions: {red: {units: {r1: {loyalty: questionable}, r2: {loyalty: fanatical}}}}}
  then:
    - expect:
        ledger: {red: {credits: {tw.unit.maintenance: -3900}}}
        state: {factions: {red: {units: {r1: {loyalty: questionable}}}}}

- id: stance-is-set-and-reset
  rule: tw.game.orders
  tables: *kit
  state: *depot
  orders:
    red:
      - {stance: Guards, withdraw_below: 50%}
      - {stance: Redhome, withdraw_below: 20%, leader_flees: yes}
      - {stance: Hawks}
      - {stance: Nowhere, leader_flees: yes}
  expect:
    outcomes: {red: [done, done, refused, refused]}
    state:
      factions:
        red: {world_standing: {redhome: {withdraw_below: 20%}}, units: {r1: {standing: {withdraw_below: 50%}}}}
  then:
    - orders: {red: [{stance: [Guards, Redhome], reset: yes}]}
      expect: {state: {factions: {red: {world_standing: {$count: 0}, units: {r1: {standing: {withdraw_below: null}}}}}}}
