# These cases do not depend on the house tables. They bring their own types of troops and ships, and
# force each attack roll to -99, which reads the lowest row of the results table. Each case sets that
# row through `tables`: `*even` is 50% each way, `*quiet` no losses, `*push` a bare P, and so on.

- id: ground-round
  rule: tw.combat.resolve
  about: Attack values give the odds, and both sides fire at once, so the dead still shoot.
  tables: &even
    units: &units
      more_types:
        mech: {arm: mech, hp: 100, damage: 50, price: 100, soak: 0, boards: false}
        tank: {arm: vehicle, hp: 50, damage: 20, price: 100, soak: 0, boards: false}
        foot: {arm: infantry, hp: 20, damage: 10, price: 100, soak: 0, boards: false}
        flyer: {arm: fighter, hp: 20, damage: 20, price: 100, soak: 0, boards: false}
      loyalty_soak: {questionable: 0, reliable: 0, fanatical: 3}
      experience: {green: {bonus: 0, soak: 0}, regular: {bonus: 0, soak: 0}, elite: {bonus: 50, soak: 3}}
    ships: &ships
      more_types:
        lander: {kind: dropship, hp: 100, damage: 20, price: 100, batch: 1, cycles: 1, battalions: 3, squadrons: 1, dropships: 0, integral: 0, lands: true, assault: false, anti_fighter: none, clan_only: false}
        gunboat: {kind: dropship, hp: 100, damage: 50, price: 100, batch: 1, cycles: 1, battalions: 0, squadrons: 0, dropships: 0, integral: 0, lands: false, assault: true, anti_fighter: none, clan_only: false}
        ferry: {kind: jumpship, hp: 40, damage: 0, price: 100, batch: 1, cycles: 1, battalions: 0, squadrons: 0, dropships: 2, integral: 0, lands: false, assault: false, anti_fighter: none, clan_only: false}
      integral: {fighters: flyer, marines: marine}
    combat: {results: {0: {attacker: 50, defender: 50, effect: none}}}
  state:
    factions:
      red: &red2 {units: {r1: {name: Red Guards, world: bluegate, at: port, battalions: [&mech {type: mech}, *mech]}}}
      blue: &tanks {units: {b1: {name: Blue Armour, world: bluegate, at: port, battalions: [&tank {type: tank}]}}}
  dice: [&assault {purpose: assault, roll: -99}]
  expect:
    events:
      - kind: battle
        to: public
        round: {attack_value: [200, 45], damage: [100, 20], landed: [10, 50]}
        words: "~Battle for the port on Bluegate"
      - {kind: battle, words: "~the defenders lost all 50 HP."}
      - {kind: locations_taken, locations: [port], holds: 1, of: 3}
    state: {factions: {blue: {units: {$count: 0}}, red: {units: {r1: {battalions: [{wounds: 10, stars: 1}, {wounds: 0, stars: 1}]}}}}}

- id: ground-odds-favour-the-defender
  rule: tw.combat.resolve
  about: 245 against 100 is 2:1, and 100 against 120 is 1:2. The shift and the bonuses add to the dice.
  tables: {units: *units, combat: {odds_for: {2: 3}, odds_against: {2: -1}, bonuses: {dull_name: -1}}}
  state:
    factions:
      red:
        units:
          r1: {name: Mech Unit 1, dull_name: true, world: bluegate, at: port, battalions: [*mech, *mech, *tank]}
          r2: {name: Red Lancers, world: bluegate, at: city, battalions: [*mech]}
      blue:
        units:
          b1: {name: Blue Guards, world: bluegate, at: port, battalions: [*mech]}
          b2: {name: Blue Watch, world: bluegate, at: city, battalions: [*mech, &foot {type: foot}]}
  dice: [{purpose: assault, roll: 7}]
  expect:
    events:
      - {kind: battle, at: port, round: {odds: "2:1", shift: 3, modifier: -1, score: 9}}
      - {kind: battle, at: city, round: {odds: "1:2", shift: -1, score: 6}}

- id: ground-attacker-eliminated
  rule: [tw.combat.resolve, tw.soak.factor, tw.bonus.leader-death]
  about: An E spares only a regiment that can soak all the enemy has. A leader dies with their unit.
  tables: &rout {units: *units, ships: *ships, combat: {results: {0: {attacker: 100, defender: 0, effect: attacker E}}}}
  state:
    factions:
      red:
        leader: {name: Hanse, world: bluegate, unit: r1}
        units:
          r1: {name: Red Guards, world: bluegate, at: port, battalions: [*mech]}
          r2: {name: Old Guard, world: bluegate, at: port, loyalty: fanatical, battalions: [&elite {type: mech, stars: 7}, *elite, *elite, *elite]}
      blue: *tanks
  dice: [*assault]
  expect:
    events:
      - {kind: battle, words: "~could not soak the defender's whole fire was eliminated."}
      - {kind: leader_died, to: public, name: Hanse, until: 4}
    state: {factions: {red: {leader: null, mourning_until: 4, units: {r1: absent, r2: {battalions: [{wounds: 0}, {wounds: 0}, {wounds: 0}, {wounds: 0}]}}}}}

- id: ground-defender-eliminated
  rule: tw.combat.resolve
  tables: &crush {units: *units, ships: *ships, combat: {results: {0: {attacker: 0, defender: 0, effect: defender E}}, fortified_elimination: 50}}
  state: {factions: {red: *red2, blue: *tanks}}
  dice: [*assault]
  expect:
    events: [{kind: battle, words: "~The defence broke"}]
    state: {factions: {blue: {units: {$count: 0}}}, engagements: {$count: 0}}

- id: soak-regiment
  rule: tw.soak.factor
  about: Three elite fanatical assault battalions soak 30 as one regiment, and afresh in each turn.
  tables: {units: *units, combat: {results: {0: {attacker: 0, defender: 60, effect: none}}}}
  state:
    factions:
      red:
        units:
          r1: {name: Red Guards, world: bluegate, at: port, battalions: [*mech]}
          r2: {name: Red Armour, world: bluegate, at: city, battalions: [*tank]}
      blue: {units: {b1: {name: Old Guard, world: bluegate, at: port, loyalty: fanatical, battalions: [&best {type: assault mech, stars: 7}, *best, *best]}}}
  dice: [*assault]
  expect:
    events: [{kind: battle, round: {landed: [0, 30]}, defender: {lost: 0, units: [{soak: 30}]}}]
  then:
    - orders: {red: [{deploy: Red Armour, to: port}]}
      dice: [*assault]
      expect:
        events: [{kind: battle, round: {landed: [0, 42]}, defender: {lost: 12}}]

- id: soak-order
  rule: tw.soak.order
  about: The assault battalion that soaks 10 is hit before the infantry regiment that soaks 15.
  tables: *even
  state:
    factions:
      red: *red2
      blue:
        units:
          b1: {name: Blue Foot, world: bluegate, at: port, loyalty: fanatical, battalions: [*foot, *foot, *foot, *foot, *foot]}
          b2: {name: Old Guard, world: bluegate, at: port, loyalty: fanatical, battalions: [*best]}
  dice: [*assault]
  expect:
    events: [{kind: battle, defender: {units: {$has: [{name: Blue Foot, soak: 15, lost: 0}, {name: Old Guard, soak: 10, lost: 40}]}}}]

- id: soak-is-used-once-a-turn
  rule: [tw.soak.factor, tw.soak.order, tw.combat.contact]
  about: Two enemies attack in turn. The first kills the infantry and uses the soak, so the second meets none.
  tables: &free {units: *units, ships: *ships, combat: {results: {0: {attacker: 0, defender: 100, effect: none}}}}
  state:
    factions:
      red: {units: {r1: {name: Red Guards, world: bluegate, at: port, battalions: [*mech]}}}
      green: {units: {g1: {name: Green Armour, world: bluegate, at: port, battalions: [*tank]}}}
      blue:
        units:
          b1: {name: Blue Foot, world: bluegate, at: port, battalions: [*foot]}
          b2: {name: Blue Guards, world: bluegate, at: port, loyalty: fanatical, battalions: [*mech]}
  dice: [*assault]
  expect:
    events:
      - {kind: battle, attacker: {factions: [red]}, defender: {lost: 47}}
      - {kind: battle, attacker: {factions: [green]}, defender: {factions: [blue], lost: 20}}
    no_events: [{kind: battle, attacker: {factions: [blue]}}, {kind: battle, defender: {factions: [red]}}]
    questions: {contact-bluegate: {default: rules}}

- id: contact-priority-and-the-gms-order
  rule: tw.combat.contact
  about: Green is put first and picks the strongest. Red has then met it, and goes on to the holder.
  tables: &quiet {units: *units, ships: *ships, combat: {results: {0: {attacker: 0, defender: 0, effect: none}}}}
  state:
    factions: &three
      red: *red2
      blue: *tanks
      green: {units: {g1: {name: Green Guards, world: bluegate, at: port, battalions: [*mech]}}}
  standing: {green: {engage_priority: strongest}, red: {engage_priority: weakest}}
  gm: {contact-bluegate: "green, red"}
  dice: [*assault]
  expect:
    events:
      - {kind: battle, attacker: {factions: [green]}, defender: {factions: [red]}, round: {roll: {count: 0}}}
      - {kind: battle, attacker: {factions: [red]}, defender: {factions: [blue]}, round: {roll: {count: 1}}}

- id: contact-faulty-answer-leaves-it-to-the-rules
  rule: tw.combat.contact
  tables: *quiet
  state: {factions: *three}
  gm: {contact-bluegate: gren}
  dice: [*assault]
  expect:
    questions: {contact-bluegate: {fault: "~Did you mean “green”?"}}
    events: [{kind: battle, attacker: {factions: [red]}, round: {roll: {count: 0}}}]

- id: contact-allies-fight-as-one
  rule: tw.combat.contact
  about: Two sides are no question for the GM. The stronger ally takes the location.
  tables: &full {units: *units, ships: *ships, combat: {results: {0: {attacker: 100, defender: 100, effect: none}}}}
  state: {factions: *three, treaties: &allied {t: {kind: alliance, parties: [red, green]}}}
  dice: [*assault]
  expect:
    events: [{kind: battle, round: {attack_value: [300, 45]}, words: "~Attacking: Green Realm and Red Realm"}]
    questions: {contact-bluegate: absent}
    state: {hexes: {"500504": {worlds: {bluegate: {held: {port: red}}}}}}

- id: contact-ally-at-peace-stands-aside
  rule: tw.combat.contact
  tables: *quiet
  state:
    factions: *three
    treaties: {t: {kind: alliance, parties: [blue, green]}, p: {kind: non-aggression, parties: [red, green]}}
  dice: [*assault]
  expect:
    events: [{kind: battle, attacker: {factions: [red]}, defender: {factions: [blue]}}]
    no_events: [{kind: battle, round: {roll: {count: 1}}}]

- id: contact-rivals-on-a-free-world
  rule: [tw.combat.contact, tw.combat.control]
  about: With no holder the stronger attacks, and no one takes a location while an enemy stands there.
  tables: *quiet
  state:
    factions:
      blue: {units: {b1: {name: Blue Armour, world: freehold, at: port, battalions: [*tank]}}}
      red: {units: {r1: {name: Red Guards, world: freehold, at: port, battalions: [*mech]}}}
  dice: [*assault]
  expect:
    events: [{kind: battle, attacker: {factions: [red]}, defender: {factions: [blue]}}]
    no_events: [{kind: locations_taken}]

- id: assault-goes-from-location-to-location
  rule: [tw.combat.assault-base, tw.combat.control]
  about: Empty locations fall without a roll. The second takes the world, and its loyalty falls a rank.
  tables: *quiet
  state:
    factions:
      red: &fleet
        units:
          r1: {name: Red Guards, world: redgate, battalions: [*mech, *mech]}
          r2: {name: Barge, world: redgate, hull: &lander {type: lander}}
          r3: {name: Trader, world: redgate, at: zenith, hull: &ferry {type: ferry}}
  orders: &invade {red: [{assault: Bluegate, with: Red Guards}]}
  expect:
    check: {red: {errors: [], warnings: []}}
    outcomes: {red: [under way]}
    events:
      - kind: assault_report
        to: red
        words: >-
          Your side holds the port on Bluegate, and needs 2 locations to take the world. It stands at
          the port, and next turn attacks the base unless you give it other orders.
    state: {factions: {red: {units: {r1: {at: port}, r2: {at: orbit}, r3: {at: zenith}}}}}
  then:
    - expect:
        outcomes: {red: [done]}
        events:
          - {kind: world_taken, to: public, words: Red Realm takes Bluegate from Blue Realm by assault. Its people are neutral.}
          - {kind: assault_report, words: "Bluegate is in friendly hands. It stands at the base, and has nothing left to attack."}
        state:
          hexes: {"500504": {worlds: {bluegate: {owner: red, held: {$count: 0}, loyalty: neutral}}}}
          factions: {red: {carried: {$count: 0}, units: {r1: {battalions: [{stars: 0}, {stars: 0}]}}}}

- id: assault-shares-troops-and-sends-fighters-with-them
  rule: tw.combat.assault-base
  tables: *quiet
  state:
    factions:
      red:
        units:
          r1: {name: Red Foot, world: redgate, battalions: [*foot]}
          r4: {name: Red Militia, world: redgate, battalions: [*foot]}
          r5: {name: Red Wing, world: redgate, battalions: [&flyer {type: flyer}]}
          r2: {name: Barge, world: redgate, hull: *lander}
          r3: {name: Trader, world: redgate, at: zenith, hull: *ferry}
  orders: {red: [{assault: Freehold, with: all at Redgate, at: [city, base, port]}]}
  expect:
    events: [{kind: world_taken, words: "~Red Realm takes the independent world of Freehold"}]
    state: {factions: {red: {units: {r1: {at: city}, r4: {at: base}, r5: {at: city}}}}}

- id: assault-refusals
  rule: tw.combat.assault-base
  tables: *quiet
  state:
    factions:
      red:
        units:
          r1: {name: Red Guards, world: redgate, battalions: [*mech]}
          r2: {name: Barge, world: redgate, hull: *lander}
          r3: {name: Trader, world: redgate, at: zenith, hull: *ferry}
          r4: {name: Red Wing, world: redgate, battalions: [*flyer]}
          r5: {name: Home Guard, world: redhome, battalions: [*mech]}
  orders:
    red:
      - {assault: Bluegate, with: Red Guards, at: factory}
      - {assault: Bluegate, with: Red Wing}
      - {assault: Bluegate, with: Home Guard}
      - {assault: Redfield, with: Red Guards}
  expect:
    check: {red: {errors: [~has no factory, ~one battalion of ground troops, ~1 more battalion bay, ~Use “move”]}}

- id: assault-needs-a-base
  rule: tw.combat.assault-base
  about: Two of the three jump points of the system next door are not enough.
  tables: *quiet
  state:
    factions:
      red:
        units: &blockade
          r1: {name: Red Guards, world: bluegate, at: zenith, battalions: [*mech]}
          r2: {name: Barge, world: bluegate, at: zenith, hull: *lander}
          r3: {name: Trader, world: bluegate, at: zenith, hull: *ferry}
          r4: {name: North Picket, world: bluegate, at: zenith, hull: &gunboat {type: gunboat}}
          r5: {name: South Picket, world: bluegate, at: nadir, hull: *gunboat}
          r6: {name: Third Picket, world: bluegate, at: orbit, hull: *gunboat}
  orders: {red: [{assault: Bluefield, with: [Red Guards, Barge, Trader]}]}
  expect:
    check: {red: {warnings: [~No friendly world borders Bluefield]}}
    outcomes: {red: [failed]}
    state: {factions: {red: {units: {r1: {world: bluefield, at: zenith}}}}}
  then:
    - orders: {red: [{assault: Bluefield, with: Red Guards}, {move: Third Picket, at: pirate point}]}
      expect:
        outcomes: {red: [under way, done]}
        state: {hexes: {"500502": {worlds: {bluefield: {held: {port: red}}}}}}
    - orders: {red: [{move: South Picket, at: orbit}]}
      expect:
        events: [{kind: assault_report, holds: [port, base], words: ~it is a deep raid and cannot win the world}]
        state: {hexes: {"500502": {worlds: {bluefield: {owner: blue}}}}}
    - expect:
        outcomes: {red: [partly done]}
        state: {hexes: {"500502": {worlds: {bluefield: {owner: blue, held: {$count: 3}}}}}}
    - orders: {red: [{move: South Picket, at: nadir}]}
      expect:
        state: {hexes: {"500502": {worlds: {bluefield: {owner: red}}}}}

- id: assault-base-is-judged-before-any-world-falls
  rule: [tw.combat.assault-base, tw.combat.control]
  about: Each is the other's only base, and both fall.
  tables: *quiet
  state:
    hexes:
      "500504": {worlds: {bluegate: {held: {port: red}}}}
      "500506": {worlds: {redgate: {held: {port: blue}}}}
    factions:
      red: {units: {r1: {name: Red Guards, world: bluegate, at: city, battalions: [*mech]}}}
      blue: {units: {b1: {name: Blue Guards, world: redgate, at: city, battalions: [*mech]}}}
  expect:
    state: {hexes: {"500504": {worlds: {bluegate: {owner: red}}}, "500506": {worlds: {redgate: {owner: blue}}}}}

- id: assault-on-a-hidden-world
  rule: [tw.combat.assault-base, tw.combat.resolve]
  about: Whoever has found it needs no base, and the public hears nothing.
  tables: *crush
  state:
    hexes: {"504490": {worlds: {lair: {name: Lair, owner: green, hidden: true, pd: 1, links: [bearhome]}}}}
    factions:
      green: {units: {g1: {name: Cutthroats, world: lair, at: port, battalions: [{type: foot, wounds: 19}]}}}
      red:
        charted: [lair]
        units:
          r1: {name: Red Guards, world: lair, at: zenith, battalions: [*mech]}
          r2: {name: Red Lancers, world: lair, at: zenith, battalions: [*mech]}
          r3: {name: Barge, world: lair, at: zenith, hull: *lander}
  orders: {red: [{assault: Lair, with: all at Lair, at: [base, city]}]}
  expect:
    check: {red: {warnings: []}}
    events: [{kind: pd_fired, to: red}, {kind: world_taken, to: green}, {kind: world_taken, to: red}]
    no_events: [{to: public, words: ~Lair}, {to: blue, words: ~Lair}]
  then:
    - dice: [*assault]
      expect:
        events: [{kind: battle, to: green}, {kind: battle, to: red}]
        no_events: [{to: public, words: ~Lair}]

- id: assault-on-a-partner-ends-the-treaty
  rule: tw.combat.assault-base
  tables: *quiet
  state: {factions: {red: *fleet}, treaties: &peace {t: {kind: non-aggression, parties: [red, blue]}}}
  orders: *invade
  expect:
    check: {red: {warnings: [This open attack will end your treaties with Blue Realm.]}}
    state: {treaties: {$count: 0}, hexes: {"500504": {worlds: {bluegate: {held: {port: red}}}}}}

- id: assault-from-afar-breaks-no-treaty-by-itself
  rule: tw.combat.assault-base
  tables: *quiet
  state: {factions: {red: *fleet}, treaties: *peace}
  orders: {red: [{assault: Bluefield, with: Red Guards}]}
  expect:
    check: {red: {warnings: {$has: [~unless you order its last jump afresh]}}}
  then:
    - expect:
        outcomes: {red: [skipped]}
        state: {treaties: {$count: 1}}

- id: world-control
  rule: tw.combat.control
  about: An invader holds 1 of 3, 2 of 3, 2 of 4 and 3 of 4 locations.
  tables: *quiet
  state:
    hexes:
      "502505": {worlds: {freehold: {held: {base: red}}}}
      "498505": {worlds: {greenhome: {held: {base: red}, factories: &factory {f: {}}}}}
      "504507": {worlds: {forge: {name: Forge, owner: blue, links: [redgate], held: {base: red, city: red}, factories: *factory}}}
    factions:
      red:
        units:
          r1: {name: First Foot, world: bluegate, at: port, battalions: [*foot]}
          r2: {name: Second Foot, world: freehold, at: port, battalions: [*foot]}
          r3: {name: Third Foot, world: greenhome, at: port, battalions: [*foot]}
          r4: {name: Fourth Foot, world: forge, at: port, battalions: [*foot]}
  expect:
    state:
      hexes:
        "500504": {worlds: {bluegate: {owner: blue}}}
        "502505": {worlds: {freehold: {owner: red}}}
        "498505": {worlds: {greenhome: {owner: green}}}
        "504507": {worlds: {forge: {owner: red}}}

- id: control-makes-the-conqueror-the-defender
  rule: tw.combat.control
  about: The old owner keeps the location that it mans, and now attacks the planetary defences.
  tables: *quiet
  state:
    hexes: {"500504": {worlds: {bluegate: {pd: 1, held: {base: red}}}}}
    factions:
      red: *red2
      blue: {units: {b1: {name: Blue Guards, world: bluegate, at: city, battalions: [*mech]}}}
  expect:
    state: {hexes: {"500504": {worlds: {bluegate: {owner: red, pd: 1, held: {city: blue}}}}}}
  then:
    - orders: {blue: [{assault: Bluegate, with: Blue Guards}]}
      dice: [*assault]
      expect:
        events: [{kind: battle, attacker: {factions: [blue]}, round: {halved: true, pd_fire: 10}}]

- id: control-allies-pool-their-locations
  rule: tw.combat.control
  tables: *quiet
  state:
    treaties: *allied
    factions:
      red: *red2
      green: {units: {g1: {name: Green Foot, world: bluegate, at: city, battalions: [*foot]}}}
  expect:
    state: {hexes: {"500504": {worlds: {bluegate: {owner: red, held: {$count: 0}}}}}}

- id: control-is-not-for-fighters-raiders-or-the-absent
  rule: tw.combat.control
  tables: *quiet
  state:
    hexes:
      "500504": {worlds: {bluegate: {held: {base: green}}}}
      "498505": {worlds: {greenhome: {held: {base: red}}}}
    factions:
      red:
        units:
          r1: {name: Red Wing, world: bluegate, at: port, battalions: [*flyer]}
          r2: {name: Red Raiders, world: greenhome, at: port, raider: true, battalions: [*mech]}
  orders: {red: [{assault: Greenhome, with: Red Raiders}]}
  expect:
    events: [{kind: assault_report, words: ~Raiders cannot win the world}]
    state:
      hexes:
        "500504": {worlds: {bluegate: {held: {$count: 0}}}}
        "498505": {worlds: {greenhome: {owner: green}}}

- id: control-a-partner-frees-a-location-for-its-owner
  rule: tw.combat.control
  tables: *quiet
  state:
    treaties: *peace
    hexes: {"500504": {worlds: {bluegate: {held: {port: green}}}}}
    factions:
      red: *red2
      green: {units: {g1: {name: Green Wing, world: bluegate, at: city, battalions: [*flyer]}}}
  expect:
    state: {hexes: {"500504": {worlds: {bluegate: {owner: blue, held: {$count: 0}}}}}}

- id: push-to-a-friendly-location
  rule: [tw.combat.resolve, tw.combat.withdraw]
  about: The engagement goes on while both are on the world, so no one has a star yet.
  tables: &push {units: *units, ships: *ships, combat: {results: {0: {attacker: 0, defender: 0, effect: P}}}}
  state: {factions: {red: *red2, blue: *tanks}}
  dice: [*assault]
  expect:
    events: [{kind: battle, upshot: carried, words: "~Blue Armour fell back on the base."}]
    state:
      hexes: {"500504": {worlds: {bluegate: {held: {port: red}}}}}
      engagements: {$count: 1}
      factions: {blue: {units: {b1: {at: base, battalions: [{stars: 0}]}}}}

- id: push-with-nowhere-to-go
  rule: [tw.combat.resolve, tw.unit.captured-mechs]
  about: >-
    The port is lost in the same turn and the city is about to fall, so neither is a refuge. Those that
    fit embark, fanatics stand and the rest surrender. Each infantry battalion takes one of mechs.
  tables: *push
  state:
    factions:
      red:
        units:
          r1: {name: Red Foot, world: bluegate, at: base, battalions: [*foot, *tank]}
          r2: {name: Red Lancers, world: bluegate, at: port, battalions: [*mech]}
          r3: {name: Red Scouts, world: bluegate, at: city, battalions: [*tank]}
      blue:
        units:
          b1: {name: Blue Armour, world: bluegate, at: port, loyalty: fanatical, battalions: [*tank, *tank, *tank, *tank]}
          b2: {name: Blue Guards, world: bluegate, at: base, battalions: [*mech, *mech, *mech]}
          b3: {name: Blue Lancers, world: bluegate, at: base, battalions: [*mech, *mech]}
          b4: {name: Lifeboat, world: bluegate, hull: *lander}
  dice: [*assault]
  expect:
    events:
      - {kind: battle, at: port, words: "~Blue Armour had nowhere to go, and fought on."}
      - kind: battle
        words: "~Red Foot took over the captured mechs."
      - kind: battle
        words: "~Blue Guards escaped to ships in orbit. Blue Lancers had nowhere to go, and surrendered."
    state:
      factions:
        blue: {units: {b1: {at: port}, b2: {at: orbit}, b3: absent}}
        red: {units: {r1: {battalions: [{prize: {type: mech, crewed: false}}, {prize: null}]}}}

- id: captured-mechs-are-crewed-at-half-strength
  rule: tw.unit.captured-mechs
  tables: *quiet
  state:
    factions:
      red: {units: {r1: {name: Red Foot, world: bluegate, at: port, battalions: [&captor {type: foot, prize: {type: mech}}, *captor, *captor]}}}
      blue: *tanks
  dice: [*assault]
  expect:
    events: [{kind: battle, attacker: {hp: 60}, round: {damage: [30, 20]}}]
  then:
    - standing: {red: {captured_mechs: crew}}
      dice: [*assault]
      expect:
        events: [{kind: battle, attacker: {hp: 150}, round: {damage: [75, 20], modifiers: []}}]

- id: captured-mechs-are-handed-in-at-home
  rule: tw.unit.captured-mechs
  tables: *quiet
  state: {factions: {red: {units: {r1: {name: Red Foot, world: redgate, battalions: [*captor]}}}}}
  expect:
    events: [{kind: mechs_delivered, to: red}]
    state: {factions: {red: {units: {$has: [{battalions: [{type: foot, prize: null}]}, {battalions: [{type: mech, stars: 0}]}]}}}}

- id: captured-mechs-are-not-for-clans
  rule: tw.unit.captured-mechs
  tables: *push
  state:
    hexes: {"500500": {worlds: {bluehome: {held: {base: wolf, city: wolf}}}}}
    factions:
      wolf: {units: {w1: {name: Solahma, world: bluehome, at: port, battalions: [*foot]}}}
      blue: {units: {b1: {name: Blue Guards, world: bluehome, at: port, battalions: [*mech]}}}
  dice: [*assault]
  expect:
    state: {factions: {blue: {units: {$count: 0}}, wolf: {units: {w1: {battalions: [{prize: null}]}}}}}

- id: withdraw-ends-the-engagement
  rule: tw.combat.withdraw
  about: The fight runs for two turns and gives one star to each side. The assault ends with it.
  tables: *even
  state:
    factions:
      red: *fleet
      blue: {units: {b1: {name: Blue Guards, world: bluegate, at: port, battalions: [*mech, *mech]}}}
  orders: *invade
  standing: {red: {withdraw_below: 75%}}
  dice: [*assault]
  expect:
    events: [{kind: assault_report, lost: 50, words: "~holds no location on Bluegate"}]
    state: {factions: {red: {units: {r1: {at: port, battalions: [{stars: 0}, {stars: 0}]}}}}}
  then:
    - dice: [*assault]
      expect:
        outcomes: {red: [failed]}
        events:
          - {kind: battle, words: ~Red Guards withdrew to orbit.}
          - {kind: assault_report, words: "~The force lost 50 HP this turn. Red Guards fell back, and will wait for new orders. None of its ground troops"}
          - {kind: promoted, to: blue, experience: regular}
        state:
          engagements: {$count: 0}
          factions:
            red: {carried: {$count: 0}, units: {r1: {at: orbit, contact: null, battalions: [{stars: 1}]}}}
            blue: {units: {b1: {battalions: [{stars: 1}]}}}

- id: withdraw-earns-no-star-while-the-fight-goes-on
  rule: tw.combat.withdraw
  tables: *even
  state:
    factions:
      red:
        units:
          r1: {name: Red Guards, world: bluegate, at: port, standing: {withdraw_below: 100%}, battalions: [*mech]}
          r2: {name: Barge, world: bluegate, hull: *lander}
          r3: {name: Red Foot, world: bluegate, at: city, battalions: [*foot]}
      blue: *tanks
  dice: [*assault]
  expect:
    state: {factions: {red: {units: {r1: {at: orbit, battalions: [{stars: 0}]}}}}}

- id: engagement-is-won-by-a-fallen-ally-too
  rule: tw.combat.withdraw
  about: Honor shows who won. Bear's cluster is lost, and its side still holds the field.
  tables: {units: *units, combat: {results: {0: {attacker: 100, defender: 100, effect: none}}}, clans: {honor: {victory: 1, defeat: -2}}}
  state:
    treaties: {t: {kind: alliance, parties: [wolf, bear]}}
    factions:
      wolf: {units: {w1: {name: Alpha Galaxy, world: bluehome, at: port, loyalty: fanatical, battalions: [*mech]}}}
      bear: {units: {e1: {name: Solahma, world: bluehome, at: port, battalions: [*foot]}}}
      blue: {units: {b1: {name: Blue Armour, world: bluehome, at: port, battalions: [*tank]}}}
  dice: [*assault]
  expect:
    state: {factions: {wolf: {honor: 51}, bear: {honor: 51, units: {$count: 0}}}}

- id: engagement-strength-is-the-whole-armys
  rule: tw.combat.withdraw
  tables: *quiet
  state:
    factions:
      red: *red2
      blue:
        units:
          b1: {name: Blue Armour, world: bluegate, at: port, battalions: [*tank]}
          b2: {name: Blue Guards, world: bluegate, at: city, battalions: [*mech]}
  dice: [*assault]
  expect:
    state: {engagements: {ground-bluegate: {strength: {red: 200, blue: 145}}}}

- id: general-bonus
  rule: tw.bonus.general
  about: 3, 6, 9 and 12 regiments each attack one location.
  tables: *quiet
  state:
    hexes: {"500504": {worlds: {bluegate: {factories: *factory}}}}
    factions:
      blue:
        units:
          b1: {name: Port Watch, world: bluegate, at: port, battalions: [*foot]}
          b2: {name: Base Watch, world: bluegate, at: base, battalions: [*foot]}
          b3: {name: City Watch, world: bluegate, at: city, battalions: [*foot]}
          b4: {name: Works Watch, world: bluegate, at: factory, battalions: [*foot]}
      red:
        units: {
          p1: &p {name: Port Guards, world: bluegate, at: port, battalions: &brigade [*mech, *mech, *mech]}, p2: *p, p3: *p,
          s1: &s {name: Base Guards, world: bluegate, at: base, battalions: *brigade}, s2: *s, s3: *s, s4: *s, s5: *s, s6: *s,
          c1: &c {name: City Guards, world: bluegate, at: city, battalions: *brigade}, c2: *c, c3: *c, c4: *c, c5: *c, c6: *c, c7: *c, c8: *c, c9: *c,
          f1: &f {name: Works Guards, world: bluegate, at: factory, battalions: *brigade}, f2: *f, f3: *f, f4: *f, f5: *f, f6: *f, f7: *f, f8: *f, f9: *f, f10: *f, f11: *f, f12: *f
          }
  dice: [*assault]
  expect:
    events:
      - {kind: battle, at: port, round: {modifiers: [{why: generals, amount: 1}]}}
      - {kind: battle, at: base, round: {modifier: 2}}
      - {kind: battle, at: city, round: {modifier: 3}}
      - {kind: battle, at: factory, round: {modifier: 3}}

- id: general-needs-three-mech-battalions
  rule: tw.bonus.general
  about: One general is enough, until his regiment is down to two of mechs. Defenders get nothing.
  tables: *even
  state:
    factions:
      red: {units: {r1: {name: Red Guards, world: bluegate, at: port, battalions: [{type: mech, wounds: 99}, *mech, *mech, *tank, *tank]}}}
      blue: {units: {b1: {name: Blue Guards, world: bluegate, at: port, battalions: *brigade}}}
  dice: [*assault]
  expect: {events: [{kind: battle, round: {modifier: 1}}]}
  then:
    - dice: [*assault]
      expect: {events: [{kind: battle, round: {modifiers: []}}]}

- id: general-is-replaced-after-a-turn
  rule: tw.bonus.general
  tables: *quiet
  state:
    factions:
      red: {units: {r1: {name: Red Guards, world: bluegate, at: port, no_general_until: 2, battalions: *brigade}}}
      blue: *tanks
  dice: [*assault]
  expect: {events: [{kind: battle, round: {modifiers: []}}]}
  then:
    - dice: [*assault]
      expect: {events: [{kind: battle, round: {modifier: 1}}]}

- id: leader-adds-two-where-they-fight
  rule: [tw.bonus.leader, tw.bonus.leader-defence]
  about: The defenders' leader counts everywhere on the world, and for an ally's troops too.
  tables: *quiet
  state:
    treaties: {t: {kind: alliance, parties: [blue, green]}}
    factions:
      red:
        leader: {name: Hanse, world: bluegate}
        units:
          r1: {name: Red Guards, world: bluegate, at: port, battalions: *brigade}
          r2: {name: Red Foot, world: bluegate, at: city, battalions: [*foot]}
      blue:
        leader: &liao {name: Max, world: bluegate}
        units: {b1: {name: Blue Armour, world: bluegate, at: port, battalions: [*tank]}}
      green: {units: {g1: {name: Green Foot, world: bluegate, at: city, battalions: [*foot]}}}
  orders: {red: [{lead: Red Guards}]}
  dice: [*assault]
  expect:
    events:
      - {kind: battle, at: port, round: {modifiers: [{why: generals, amount: 1}, {why: leader, amount: 2}, {why: defending leader, amount: -1}]}}
      - {kind: battle, at: city, round: {modifier: -1}}

- id: leader-flees
  rule: tw.bonus.leader-defence
  tables: *quiet
  state:
    factions:
      red: *fleet
      blue: {leader: *liao, units: {b1: {name: Blue Armour, world: bluegate, at: port, battalions: [*tank]}}}
  orders: *invade
  standing: {blue: {leader_flees: yes}}
  dice: [*assault]
  expect:
    events: [{kind: battle, round: {modifiers: []}}, {kind: leader_fled, to: blue, words: Your leader has left Bluegate for Bluefield.}]
    no_events: [{kind: leader_fled, to: public}]

- id: leader-alone-escapes-a-fallen-world
  rule: tw.bonus.leader-defence
  tables: *quiet
  state:
    hexes: {"500504": {worlds: {bluegate: {held: {base: red}}}}}
    factions: {red: *red2, blue: {leader: *liao}}
  expect:
    state: {factions: {blue: {leader: {world: bluefield}}}}

- id: leader-death-lasts-two-turns
  rule: tw.bonus.leader-death
  about: Killed in turn 2, mourned in turns 3 and 4, and succeeded at home.
  tables:
    units: *units
    combat: {results: {0: {attacker: 10, defender: 0, effect: none}}}
  state:
    factions:
      red:
        leader: {name: Hanse, world: bluegate, unit: r1}
        units:
          r1: {name: Bodyguard, world: bluegate, at: port, battalions: [{type: foot, wounds: 19}]}
          r2: {name: Red Guards, world: bluegate, at: city, battalions: [*mech]}
      blue:
        units:
          b1: {name: Blue Armour, world: bluegate, at: port, battalions: [*tank]}
          b2: {name: Blue Foot, world: bluegate, at: city, battalions: [*foot]}
  dice: [*assault]
  expect:
    events: [{kind: leader_died, words: "~Hanse, leader of Red Realm, was killed in action."}, {kind: battle, at: city, round: {modifier: 0}}]
  then:
    - dice: [*assault]
      expect: {events: [&mourning {kind: battle, round: {modifiers: [{why: dead leader, amount: -2}]}}], state: {factions: {red: {leader: null}}}}
    - dice: [*assault]
      expect: {events: [*mourning, {kind: leader_named}], state: {factions: {red: {leader: {world: redhome}}}}}
    - dice: [*assault]
      expect: {events: [{kind: battle, round: {modifier: 0}}]}

- id: clan-attack-bonus
  rule: tw.bonus.clan
  about: Four full galaxies give +4, on top of the Khan and one commander. Fighters fill none.
  tables: *quiet
  state:
    factions:
      blue: {units: {b1: {name: Blue Armour, world: bluehome, at: port, battalions: [*tank]}}}
      wolf:
        leader: {name: Ulric, world: bluehome, unit: w1}
        units:
          w1: {name: Alpha Galaxy, world: bluehome, at: port, battalions: *brigade}
          w2: &mixed {name: Beta Galaxy, world: bluehome, at: port, battalions: [*mech, *tank, *foot]}
          w3: *mixed
          w4: *mixed
          w5: {name: Talon Galaxy, world: bluehome, at: port, battalions: [*mech, *mech, *flyer]}
  dice: [*assault]
  expect:
    events: [{kind: battle, round: {modifiers: [{why: generals, amount: 1}, {why: leader, amount: 2}, {why: full galaxies, amount: 4}]}}]

- id: surprise-lasts-one-turn
  rule: tw.bonus.surprise
  tables: *quiet
  state: {factions: {red: *fleet, blue: *tanks}}
  orders: &sneak {red: [{assault: Bluegate, with: Red Guards, point: pirate point}]}
  dice: [*assault, &safe {purpose: pirate point, roll: 100}]
  expect: {events: [{kind: battle, round: {modifiers: [{why: surprise, amount: 1}]}}]}
  then:
    - dice: [*assault]
      expect: {events: [{kind: battle, round: {modifiers: []}}]}

- id: surprise-fails-against-level-five
  rule: tw.bonus.surprise
  tables: *quiet
  state: {factions: {red: *fleet, blue: *tanks}, hexes: {"500504": {worlds: {bluegate: {pd: 5}}}}}
  orders: *sneak
  standing: {blue: {fight_defensively: no}}
  dice: [*assault, *safe]
  expect: {events: [{kind: battle, round: {modifiers: []}}]}

- id: artillery-is-a-separate-attack
  rule: tw.combat.artillery
  about: Only the vehicles fire. Their value is their damage, they get no bonus, and nothing fires back.
  tables: *even
  state:
    hexes: &foothold {"500504": {worlds: {bluegate: {held: {base: red}}}}}
    factions:
      red:
        leader: {name: Hanse, world: bluegate, unit: r2}
        units:
          r1: {name: Red Foot, world: bluegate, at: port, battalions: [*foot]}
          r2: &guns {name: Red Guns, world: bluegate, at: base, battalions: [*tank, *tank, *mech, *mech, *mech]}
      blue: *tanks
  orders: &shell {red: [{shell: port, with: Red Guns}]}
  dice: [&artillery {purpose: artillery, roll: -99}, *assault]
  expect:
    outcomes: {red: [done]}
    events:
      - {kind: battle, type: artillery, attacker: {attack_value: 40, lost: 0}, round: {attack_value: [40, 45], modifiers: []}, words: ~The target lost 20 of 50 HP.}
      - {kind: battle, type: assault, defender: {hp: 30}}

- id: artillery-pushes-no-one-and-mourns
  rule: [tw.combat.artillery, tw.bonus.leader-death]
  about: A P is full damage.
  tables: *push
  state: {hexes: *foothold, factions: {red: {mourning_until: 3, units: {r2: *guns}}, blue: *tanks}}
  orders: *shell
  dice: [*artillery]
  expect:
    events: [{kind: battle, round: {modifier: -2}}]
    state: {factions: {blue: {units: {b1: {at: port, battalions: [{wounds: 40}]}}}}}

- id: artillery-falls-on-friends
  rule: tw.combat.artillery
  about: The defenders have moved.
  tables: *even
  state:
    hexes: *foothold
    factions:
      red: {units: {r1: {name: Red Guards, world: bluegate, at: port, battalions: [*mech]}, r2: *guns}}
      blue: *tanks
  orders: {red: [{shell: port, with: Red Guns}], blue: [{deploy: Blue Armour, to: city}]}
  dice: [*artillery]
  expect:
    outcomes: {red: [failed]}
    events: [{kind: battle, words: ~Red Realm shelled friendly troops at the port}]
    state: {factions: {red: {units: {r1: {battalions: [{wounds: 20}]}}}}}

- id: artillery-second-barrage-spares-friends
  rule: tw.combat.artillery
  about: The enemy was there when both opened fire, though the first is enough.
  tables: *full
  state:
    hexes: *foothold
    factions:
      red:
        units:
          r1: {name: Red Guards, world: bluegate, at: port, battalions: [*mech]}
          r2: *guns
          r3: {name: More Guns, world: bluegate, at: base, battalions: [*tank]}
      blue: {units: {b1: {name: Blue Foot, world: bluegate, at: port, battalions: [*foot]}}}
  orders: {red: [{shell: port, with: Red Guns}, {shell: port, with: More Guns}]}
  dice: [*artillery]
  expect:
    state: {factions: {red: {units: {r1: {battalions: [{wounds: 0}]}}}, blue: {units: {$count: 0}}}}

- id: artillery-under-attack-holds-its-fire
  rule: tw.combat.artillery
  tables: *quiet
  state:
    hexes: *foothold
    factions:
      red: {units: {r1: {name: Red Guards, world: bluegate, at: base, battalions: [*mech]}, r2: *guns}}
      blue: *tanks
  orders:
    red: [{shell: port, with: Red Guns}, {shell: port, with: Red Guards}]
    blue: [{deploy: Blue Armour, to: base}]
  dice: [*assault]
  expect:
    outcomes: {red: [failed, refused]}
    events: [{kind: whereabouts, to: red, hitch: under attack}]
    no_events: [{kind: battle, type: artillery}]
