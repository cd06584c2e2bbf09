# These cases do not depend on the house tables. They bring their own types of troops and ships, and
# force each attack roll to -99, which reads the lowest row of the results table. Each case sets that
# row through `tables`: `*even` is 50% each way, `*quiet` no losses, `*push` a bare P, and so on.

- id: space-fighters-attack-dropships
  rule: [tw.space.encounter, tw.space.blockade, tw.space.ares]
  about: A dropship with a squadron forces a battle. The jumpship is left alone, and survivors land.
  tables: &even
    units: &units
      more_types:
        mech: {arm: mech, hp: 100, damage: 50, price: 100, soak: 0, boards: false}
        foot: {arm: infantry, hp: 20, damage: 10, price: 100, soak: 0, boards: false}
        marine: {arm: infantry, hp: 20, damage: 10, price: 100, soak: 0, boards: true}
        flyer: {arm: fighter, hp: 20, damage: 20, price: 100, soak: 0, boards: false}
      loyalty_soak: {questionable: 0, reliable: 0, fanatical: 3}
      experience: {green: {bonus: 0, soak: 0}, regular: {bonus: 0, soak: 0}, elite: {bonus: 50, soak: 3}}
    ships: &ships
      more_types:
        lander: {kind: dropship, hp: 100, damage: 20, price: 100, batch: 1, cycles: 1, battalions: 3, squadrons: 1, dropships: 0, integral: 0, lands: true, assault: false, anti_fighter: none, clan_only: false}
        gunboat: {kind: dropship, hp: 100, damage: 50, price: 100, batch: 1, cycles: 1, battalions: 0, squadrons: 0, dropships: 0, integral: 0, lands: false, assault: true, anti_fighter: none, clan_only: false}
        ferry: {kind: jumpship, hp: 40, damage: 0, price: 100, batch: 1, cycles: 1, battalions: 0, squadrons: 0, dropships: 2, integral: 0, lands: false, assault: false, anti_fighter: none, clan_only: false}
        mothership: {kind: jumpship, hp: 80, damage: 0, price: 100, batch: 1, cycles: 1, battalions: 0, squadrons: 0, dropships: 9, integral: 1, lands: false, assault: false, anti_fighter: none, clan_only: false}
        frigate: {kind: warship, hp: 600, damage: 200, price: 100, batch: 1, cycles: 1, battalions: 0, squadrons: 0, dropships: 4, integral: 1, lands: false, assault: false, anti_fighter: af, clan_only: false}
        monitor: {kind: warship, hp: 600, damage: 200, price: 100, batch: 1, cycles: 1, battalions: 0, squadrons: 0, dropships: 0, integral: 0, lands: false, assault: false, anti_fighter: x, clan_only: false}
        hulk: {kind: warship, hp: 600, damage: 200, price: 100, batch: 1, cycles: 1, battalions: 0, squadrons: 0, dropships: 0, integral: 0, lands: false, assault: false, anti_fighter: none, clan_only: false}
      integral: {fighters: flyer, marines: marine}
    combat: {results: {0: {attacker: 50, defender: 50, effect: none}}}
  state:
    factions:
      red: &fleet
        units:
          r1: {name: Red Guards, world: redgate, battalions: [&mech {type: mech}]}
          r2: {name: Barge, world: redgate, hull: &lander {type: lander}}
          r3: {name: Trader, world: redgate, at: zenith, hull: &ferry {type: ferry}}
      blue: &picket
        units:
          b1: {name: Roost, world: bluegate, at: zenith, hull: *lander}
          b2: {name: Blue Wing, world: bluegate, at: zenith, battalions: [&flyer {type: flyer}]}
  orders: &invade {red: [{assault: Bluegate, with: Red Guards}]}
  dice: [&space {purpose: space, roll: -99}]
  expect:
    events:
      - kind: battle
        to: public
        words: ~Space battle at the zenith point of Bluegate
        round: {attack_value: [50, 20], damage: [40, 20]}
        defender: {units: [{name: Barge, lost: 20}]}
    state:
      engagements: {$count: 0}
      factions: {red: {units: {r1: {at: port}, r3: {hull: {wounds: 0}}}}}

- id: space-blockade-holds-one-point
  rule: tw.space.blockade
  tables: *even
  state: {factions: {red: *fleet, blue: *picket}}
  orders: {red: [{assault: Bluegate, with: Red Guards, point: nadir}]}
  expect: {no_events: [{kind: battle}]}

- id: space-troops-are-lost-with-their-ship
  rule: tw.space.encounter
  tables: &crush {units: *units, ships: *ships, combat: {results: {0: {attacker: 0, defender: 0, effect: defender E}}, fortified_elimination: 50}}
  state: {factions: {red: *fleet, blue: *picket}}
  orders: *invade
  dice: [*space]
  expect:
    events: [{kind: battle, words: ~Troops of Red Guards were lost aboard ship.}]
    state: {factions: {red: {units: {$count: 1, r3: {world: bluegate}}}}}

- id: space-carriers-start-no-battle
  rule: [tw.space.encounter, tw.space.boarding]
  about: Nor can ordinary infantry board.
  tables: *even
  state:
    factions:
      red: *fleet
      blue:
        units:
          b1: {name: Roost, world: bluegate, at: zenith, hull: *lander}
          b2: {name: Blue Foot, world: bluegate, at: zenith, battalions: [&foot {type: foot}]}
  orders: *invade
  expect: {no_events: [{kind: battle}, {kind: ship_taken}]}

- id: space-treaty-keeps-the-peace
  rule: tw.space.encounter
  tables: *even
  state: {factions: {red: *fleet, blue: *picket}, treaties: {t: {kind: non-aggression, parties: [red, blue]}}}
  orders: &pass {red: [{move: [Barge, Trader], to: Bluegate}]}
  expect: {no_events: [{kind: battle}]}

- id: space-no-one-is-willing
  rule: tw.space.encounter
  tables: *even
  state: {factions: {red: *fleet, blue: *picket}}
  orders: *invade
  standing: {blue: {jump_point_stance: evade}}
  expect: {no_events: [{kind: battle}]}

- id: space-evasion-is-no-shield
  rule: tw.space.encounter
  about: Blue's carrier evades beside a gunboat that attacks. It is hit, since Red would have attacked.
  tables: &quiet {units: *units, ships: *ships, combat: {results: {0: {attacker: 0, defender: 0, effect: none}}}}
  state:
    factions:
      red: &gunner {units: {r1: {name: Dagger, world: bluegate, at: zenith, hull: &gunboat {type: gunboat}}}}
      blue:
        units:
          b1: {name: Sentry, world: bluegate, at: zenith, hull: *gunboat}
          b2: {name: Roost, world: bluegate, at: zenith, hull: *lander, standing: {jump_point_stance: evade}}
  dice: [*space]
  expect: {events: [{kind: battle, attacker: {units: [{name: Sentry}, {name: Roost}]}}]}
  then:
    - standing: {red: {jump_point_stance: evade}}
      dice: [*space]
      expect: {events: [{kind: battle, attacker: {units: [{name: Sentry}]}}]}

- id: space-blockade-fires-on-boarders-who-come-first
  rule: [tw.space.blockade, tw.combat.contact]
  tables: *crush
  state:
    factions:
      red: *gunner
      blue: &boarders
        units:
          b1: {name: Roost, world: bluegate, at: zenith, hull: *lander}
          b2: {name: Blue Marines, world: bluegate, at: zenith, battalions: [&marine {type: marine}, *marine, *marine]}
  dice: [*space]
  expect:
    events: [{kind: battle, type: space, attacker: {factions: [red]}}]
    state: {factions: {blue: {units: {$count: 0}}}}

- id: space-three-sides
  rule: tw.combat.contact
  about: The owner goes first, for the strongest. Red has then met it, and turns on Green, which attacks the owner.
  tables: *quiet
  state:
    factions:
      red: {units: {r1: &dagger {name: Dagger, world: bluegate, at: zenith, hull: *gunboat}, r2: *dagger}}
      green: {units: {g1: {name: Thorn, world: bluegate, at: zenith, hull: *gunboat}}}
      blue: *picket
  dice: [*space]
  expect:
    events:
      - {kind: battle, attacker: {factions: [blue]}, defender: {factions: [red]}, round: {roll: {count: 0}}}
      - {kind: battle, attacker: {factions: [red]}, defender: {factions: [green]}, round: {roll: {count: 1}}}
      - {kind: battle, attacker: {factions: [green]}, defender: {factions: [blue]}, round: {roll: {count: 2}}}

- id: space-jumpships-fight-with-fighters-alone
  rule: [tw.space.encounter, tw.ship.integral]
  about: Until one has space superiority, which gives its own troops a star.
  tables: &full {units: *units, ships: *ships, combat: {results: {0: {attacker: 100, defender: 100, effect: none}}}}
  state:
    factions: &mothers
      blue: {units: {b1: {name: Hive, world: bluegate, at: zenith, hull: &mothership {type: mothership}, battalions: [*flyer, *flyer, *marine]}}}
      red: {units: {r1: {name: Nest, world: bluegate, at: zenith, hull: *mothership, battalions: [*flyer, *marine]}}}
  standing: {red: {jump_out: 0}}
  dice: [*space]
  expect:
    events: [{kind: battle, round: {attack_value: [60, 30]}, after: []}]
    state:
      engagements: {$count: 0}
      factions:
        blue: {units: {b1: {battalions: [{type: flyer, stars: 1}, {type: marine}]}}}
        red: {units: {r1: {hull: {wounds: 0}, battalions: [{type: marine, wounds: 0}]}}}

- id: space-fighters-kept-docked
  rule: tw.space.encounter
  tables: *full
  state: {factions: *mothers}
  standing: {red: {jump_point_stance: keep docked, jump_out: 0}}
  expect: {no_events: [{kind: battle}]}

- id: space-engagement-runs-until-one-side-is-gone
  rule: tw.combat.withdraw
  about: Honor shows who won.
  tables: &honor {units: *units, ships: *ships, combat: {results: {0: {attacker: 0, defender: 100, effect: none}}}, clans: {honor: {victory: 1, defeat: -2}}}
  state:
    factions:
      wolf: {units: {w1: {name: Fang, world: bluegate, at: zenith, hull: *gunboat}}}
      blue: {units: {b1: {name: Roost, world: bluegate, at: zenith, hull: *lander}}}
  dice: [*space]
  expect: {state: {engagements: {$count: 1}, factions: {wolf: {honor: 50}}}}
  then:
    - dice: [*space]
      expect: {state: {engagements: {$count: 0}, factions: {wolf: {honor: 51}}}}

- id: space-breaking-through-and-landing-is-a-victory
  rule: [tw.combat.withdraw, tw.space.blockade]
  tables: {units: *units, ships: *ships, combat: {results: {0: {attacker: 100, defender: 0, effect: attacker E}}}, clans: {honor: {victory: 1, defeat: -2}}}
  state:
    factions: &breakthrough
      wolf:
        units:
          w1: {name: Alpha Galaxy, world: wolfhome, battalions: [*mech, *flyer]}
          w2: {name: Den, world: wolfhome, hull: *lander}
          w3: {name: Trail, world: wolfhome, at: zenith, hull: *ferry}
      blue: {units: {b1: {name: Sentry, world: bluehome, at: zenith, hull: *gunboat}}}
  orders: &descend {wolf: [{assault: Bluehome, with: Alpha Galaxy}]}
  dice: [*space]
  expect: {state: {factions: {wolf: {honor: 51, units: {w1: {at: port}}}}}}

- id: space-running-a-blockade-is-a-draw
  rule: [tw.combat.withdraw, tw.space.blockade]
  tables: *quiet
  state: {factions: *breakthrough}
  orders: *descend
  dice: [*space]
  expect: {state: {engagements: {$count: 0}, factions: {wolf: {honor: 50, units: {w1: {at: port}}}}}}

- id: ares-shields-docked-dropships
  rule: [tw.space.ares, tw.space.blockade]
  about: An assault dropship with no troops can neither fire on them nor take them.
  tables: *even
  state: {factions: &sentry {red: *fleet, blue: {units: {b1: {name: Sentry, world: bluegate, at: zenith, hull: *gunboat}}}}}
  orders: *pass
  standing: {red: {jump_point_stance: keep docked}}
  expect: {no_events: [{kind: battle}, {kind: ship_taken}]}

- id: ares-shields-no-landing
  rule: tw.space.ares
  tables: *even
  state: {factions: *sentry}
  orders: *invade
  standing: {red: {jump_point_stance: keep docked}}
  dice: [*space]
  expect: {events: [{kind: battle, defender: {units: [{name: Barge}]}, after: []}]}

- id: ares-breach
  rule: tw.space.ares
  tables: *even
  state: {factions: *sentry}
  orders: *pass
  standing: {red: {jump_point_stance: keep docked}, blue: {fire_on_jumpships: yes}}
  dice: [*space]
  expect:
    events: [{kind: battle, to: public, defender: {lost: 25}, words: ~Firing on Barge and Trader was a breach of the Ares Conventions.}]
    questions: {comstar-blue: {text: ~broke the Ares Conventions at Bluegate}}

- id: ares-shields-nothing-on-a-warship
  rule: tw.space.ares
  tables: *quiet
  state:
    factions:
      blue: {units: {b1: {name: Sentry, world: bluegate, at: zenith, hull: *gunboat}}}
      red:
        units:
          r1: &frigate_there {name: Intrepid, world: bluegate, at: zenith, hull: &frigate {type: frigate}}
          r2: {name: Barge, world: bluegate, at: zenith, hull: *lander}
  standing: {red: {jump_point_stance: keep docked}}
  dice: [*space, &miss {purpose: warship fire, roll: 1}]
  expect: {events: [{kind: battle, defender: {units: [{name: Intrepid}, {name: Barge}]}, after: []}]}

- id: boarding-takes-a-jumpship
  rule: [tw.space.boarding, tw.ship.integral]
  about: It is no breach. The prize has lost its marines.
  tables: &push {units: *units, ships: *ships, combat: {results: {0: {attacker: 0, defender: 0, effect: P}}}}
  state:
    factions: &prey
      blue: *boarders
      red: {units: {r1: {name: Trader, world: redgate, at: zenith, hull: *ferry, battalions: [*marine]}}}
  orders: &stray {red: [{move: Trader, to: Bluegate}]}
  dice: [&boarding {purpose: boarding, roll: -99}]
  expect:
    events: [{kind: battle, type: boarding, round: {attack_value: [60, 20]}, words: ~Trader was taken as a prize.}]
    questions: {comstar-blue: absent}
    state: {factions: {red: {units: {$count: 0}}, blue: {units: {$has: [{name: Trader, battalions: []}]}}}}

- id: boarding-repelled
  rule: tw.space.boarding
  tables: *even
  state: {factions: *prey}
  orders: *stray
  dice: [*boarding]
  expect:
    state: {factions: {red: {units: {r1: {hull: {wounds: 0}, battalions: [{wounds: 15}]}}}}}

- id: boarding-declined
  rule: tw.space.boarding
  tables: *push
  state: {factions: *prey}
  orders: *stray
  standing: {blue: {board_ships: no}}
  expect: {no_events: [{kind: battle}]}

- id: boarding-is-not-for-a-ships-own-marines
  rule: [tw.space.boarding, tw.ship.integral]
  tables: *push
  state:
    factions:
      blue: {units: {b1: {name: Hauler, world: bluegate, at: zenith, hull: *ferry, battalions: [*marine]}}}
      red: {units: {r1: {name: Trader, world: bluegate, at: zenith, hull: *ferry}}}
  expect: {no_events: [{kind: battle}, {kind: ship_taken}]}

- id: boarding-makes-docked-fighters-launch
  rule: [tw.space.boarding, tw.space.encounter]
  tables: *quiet
  state:
    factions:
      blue: *boarders
      red: {units: {r1: {name: Nest, world: bluegate, at: zenith, hull: *mothership, battalions: [*flyer, *marine]}}}
  standing: {red: {jump_point_stance: keep docked}}
  dice: [*boarding]
  expect: {events: [{kind: battle, type: boarding, round: {attack_value: [60, 50]}}]}

- id: boarding-cripples-a-dropship-and-does-not-sink-it
  rule: tw.space.boarding
  about: Its guns and hull defend it, down to half. Its passengers are lost.
  tables: &free {units: *units, ships: *ships, combat: {results: {0: {attacker: 0, defender: 100, effect: none}}}}
  state:
    factions:
      blue:
        units:
          b1: {name: Roost, world: bluegate, at: zenith, hull: *lander}
          b2: {name: Blue Marines, world: bluegate, at: zenith, battalions: [&star {type: marine, make: front line}, *star, *star]}
      red:
        units:
          r1: {name: Barge, world: bluegate, at: zenith, hull: {type: lander, wounds: 45}}
          r2: {name: Red Guards, world: bluegate, at: zenith, battalions: [*mech]}
  dice: [*boarding]
  expect:
    events: [{kind: battle, defender: {attack_value: 20}, words: ~Barge was taken as a prize. Troops of Red Guards were lost aboard ship.}]
    state: {factions: {red: {units: {$count: 0}}, blue: {units: {$has: [{name: Barge, hull: {wounds: 50}}]}}}}

- id: escape-exposes-one-ship
  rule: [tw.space.escape, tw.space.boarding]
  about: Two regiments could take both ships. One gets away, and its hunters do not learn where to.
  tables: *push
  state:
    factions: &hunt
      blue:
        units:
          b1: {name: Roost, world: bluegate, at: zenith, hull: *lander}
          b2: {name: First Marines, world: bluegate, at: zenith, battalions: [*marine]}
          b3: {name: Second Marines, world: bluegate, at: zenith, battalions: [*marine]}
      red: {units: {r1: &trader {name: Trader, world: bluegate, at: zenith, hull: *ferry}, r2: *trader}}
  expect:
    events:
      - {kind: ship_taken, to: public, words: "Boarders of Blue Realm took Trader (ferry) from Red Realm at Bluegate, without a fight."}
      - {kind: fled, to: red, words: "Outmatched at Bluegate, Trader jumped away to Redgate."}
      - {kind: fleet_escaped, to: blue, words: Ships of Red Realm jumped away from your force at Bluegate.}
    no_events: [{to: blue, words: ~Redgate}, {to: public, words: ~Redgate}]
    state: {factions: {red: {units: {$count: 1, $has: [{world: redgate}]}}}}

- id: escape-declined
  rule: tw.space.escape
  tables: *push
  state: {factions: *hunt}
  standing: {red: {jump_out: 0}}
  expect: {state: {factions: {red: {units: {$count: 0}}}}}

- id: escape-needs-a-charged-drive
  rule: tw.space.escape
  about: The fleet takes a round in the turn that it arrives, and another as it leaves.
  tables: *quiet
  state: {factions: *sentry}
  orders: {red: [{move: [Red Guards, Barge, Trader], to: Bluegate}]}
  dice: [*space]
  expect: {no_events: [{kind: fled}]}
  then:
    - dice: [*space]
      expect: {state: {engagements: {$count: 0}, factions: {red: {units: {r1: {world: redgate}, r2: {world: redgate}, r3: {world: redgate}}}}}}

- id: escape-needs-the-odds
  rule: tw.space.escape
  about: 50 against 20 is short of three to one.
  tables: *quiet
  state:
    factions:
      blue: {units: {b1: {name: Sentry, world: bluegate, at: zenith, hull: *gunboat}}}
      red: {units: {r1: *trader, r2: &barge {name: Barge, world: bluegate, at: zenith, hull: *lander}}}
  standing: {red: {jump_out: 3}}
  dice: [*space]
  expect: {no_events: [{kind: fled}]}

- id: escape-strands-no-troops
  rule: tw.space.escape
  about: The jumpship has one collar left, and the regiment fills two dropships, so both stay with it.
  tables: *quiet
  state:
    factions:
      blue: {units: {b1: &gun {name: Sentry, world: bluegate, at: zenith, hull: *gunboat}, b2: *gun}}
      red:
        units:
          r1: {name: Trader, world: bluegate, at: zenith, hull: {type: ferry, wounds: 20}}
          r2: *barge
          r3: *barge
          r4: {name: Red Guards, world: bluegate, at: zenith, battalions: [*mech, *mech, *mech, *mech]}
  dice: [*space]
  expect: {events: [{kind: fled, units: [Trader]}]}

- id: escape-does-not-call-off-a-landing
  rule: tw.space.escape
  tables: *quiet
  state:
    factions:
      blue: {units: {b1: *gun}}
      red: {units: {r1: *trader, r2: *barge, r3: {name: Red Guards, world: bluegate, at: zenith, battalions: [*mech]}}}
  orders: *invade
  dice: [*space]
  expect: {state: {factions: {red: {units: {r1: {world: redgate}, r3: {world: bluegate, at: port}}}}}}

- id: warship-fires-on-three-vessels
  rule: tw.ship.warship-fire
  about: Each is d100 percent of its damage, on the warship and then by attack value. No jumpship is hit.
  tables: *quiet
  state:
    factions: &line
      red: {units: {r1: {name: Intrepid, world: bluegate, at: zenith, hull: &hulk {type: hulk}}}}
      blue:
        standing: {jump_out: 0, jump_point_stance: evade}
        units:
          b1: {name: Roost, world: bluegate, at: zenith, hull: {type: lander, wounds: 60}}
          b2: {name: Scow, world: bluegate, at: zenith, hull: *lander}
          b3: *gun
          b4: {name: Bastion, world: bluegate, at: zenith, hull: *hulk}
          b5: {name: Hauler, world: bluegate, at: zenith, hull: *ferry}
  dice: [*space, {purpose: warship fire, count: 0, roll: 73}, {purpose: warship fire, count: 1, roll: 50}, *miss]
  expect:
    events:
      - kind: battle
        salvos: [{target: Bastion, damage: 146}, {target: Sentry, damage: 100}, {target: Scow, damage: 2}, {ship: Bastion, target: Intrepid}]
        round: {attack_value: [200, 230], damage: [0, 30]}
    state: {factions: {blue: {units: {b3: absent, b4: {hull: {wounds: 146}}, b5: {hull: {wounds: 0}}}}}}

- id: warship-targets-dropships
  rule: tw.ship.warship-fire
  tables: *quiet
  state: {factions: *line}
  standing: {red: {warship_targets: dropships}}
  dice: [*space, *miss]
  expect: {events: [{kind: battle, salvos: [{target: Sentry}, {target: Scow}, {target: Roost}, {}]}]}
  then:
    - standing: {red: {warship_targets: weakest}}
      dice: [*space, *miss]
      expect: {events: [{kind: battle, salvos: [{target: Roost}, {}, {}, {}]}]}

- id: warships-fire-at-once
  rule: tw.ship.warship-fire
  about: Each has one target, and so one attack. Nothing is left for a round.
  tables: *quiet
  state:
    factions:
      red: {units: {r1: {name: Intrepid, world: bluegate, at: zenith, hull: &wreck {type: hulk, wounds: 500}}}}
      blue: {units: {b1: {name: Bastion, world: bluegate, at: zenith, hull: *wreck}}}
  dice: [&hit {purpose: warship fire, roll: 100}]
  expect:
    events: [{kind: battle, salvos: {$count: 2}, round: null, upshot: both destroyed, words: "~the two forces destroyed each other."}]

- id: integral-troops-are-hit-first
  rule: tw.ship.integral
  about: The fighters and marines take 40 of the 50, and stay lost.
  tables: *free
  state:
    factions:
      blue: {units: {b1: *gun}}
      red: {units: {r1: {name: Intrepid, world: bluegate, at: zenith, hull: *frigate, battalions: [*flyer, *marine]}}}
  dice: [*space, *miss]
  expect:
    events: [{kind: battle, round: {attack_value: [50, 230]}}]
    state: {factions: {red: {units: {r1: {hull: {wounds: 10}, battalions: []}}}}}

- id: warship-crippled
  rule: tw.ship.crippled
  about: At 301 HP it is whole. At 300 it has half its attack value and two of its four collars.
  tables: {units: *units, ships: *ships, combat: {results: {0: {attacker: 0, defender: 2, effect: none}}}}
  state:
    factions:
      blue: {units: {b1: *gun}}
      red:
        units:
          r1: {name: Intrepid, world: bluegate, at: zenith, hull: {type: frigate, wounds: 299}}
          r2: &tender {name: Tender, formation: Train, world: bluegate, at: nadir, hull: *lander}
          r3: *tender
          r4: *tender
          r5: *tender
  dice: [*space, *miss]
  expect:
    events: [{kind: battle, defender: {attack_value: 200, hp: 301, lost: 1}}]
  then:
    - orders: {red: [{move: [Intrepid, Train], to: Redgate}]}
      dice: [*space, *miss]
      expect:
        check: {red: {errors: [~needs 2 more docking collars]}}
        events: [{kind: battle, defender: {attack_value: 100, hp: 300}, salvos: [{rating: 100}]}]

- id: ship-technologies-hull-sealant
  rule: [tw.ship.technologies, tw.ship.crippled]
  about: A ship is crippled at 30% of its hull, and a dropship too.
  tables: *quiet
  state:
    factions:
      blue: {units: {b1: *gun}}
      red:
        advances: [hull sealant]
        units:
          r1: {name: Intrepid, world: bluegate, at: zenith, hull: {type: hulk, wounds: 419}}
          r2: {name: Dagger, world: bluegate, at: zenith, hull: {type: gunboat, wounds: 70}}
  dice: [*space, *miss]
  expect: {events: [{kind: battle, defender: {units: [{attack_value: 200}, {attack_value: 25}]}}]}

- id: crippled-ship-is-repaired-at-a-yard
  rule: [tw.ship.crippled, tw.ship.integral, tw.ship.technologies]
  about: It gets its own troops back, which efficient hull design doubles.
  tables: *quiet
  state:
    hexes: {"500510": {worlds: {redhome: {factories: {f: {kind: warship}}}}}}
    factions:
      red:
        credits: 5000
        advances: [efficient hull design]
        units:
          r1: {name: Intrepid, world: redhome, hull: &crippled {type: frigate, wounds: 300}}
          r2: {name: Valiant, world: redgate, hull: *crippled}
  orders: {red: [{repair: Intrepid}, {repair: Valiant}]}
  expect:
    outcomes: {red: [done, refused]}
    state: {factions: {red: {units: {r1: {hull: {wounds: 0}, battalions: [{type: flyer}, {type: flyer}, {type: marine}, {type: marine}]}}}}}

- id: anti-fighter-ratings
  rule: tw.ship.anti-fighter
  about: One attack, at half for AF and a quarter for X. A ship with neither cannot touch fighters.
  tables: *quiet
  state:
    factions:
      red:
        units:
          r1: *frigate_there
          r2: {name: Monitor, world: bluegate, at: zenith, hull: &monitor {type: monitor}}
          r3: {name: Hulk, world: bluegate, at: zenith, hull: *hulk}
      blue: &swarm
        standing: {jump_out: 0, jump_point_stance: evade}
        units: {b1: {name: Hive, world: bluegate, at: zenith, hull: *mothership, battalions: [*flyer, *flyer, *flyer, *flyer, *flyer]}}
  dice: [*space, &half {purpose: warship fire, roll: 40}]
  expect:
    events: [{kind: battle, salvos: [{ship: Intrepid, target: Fighters, damage: 40}, {ship: Monitor, damage: 20}], defender: {lost: 60}}]

- id: anti-fighter-takes-one-of-three-attacks
  rule: [tw.ship.anti-fighter, tw.ship.technologies]
  about: Each kind of target finder adds 1, and the one for fighters only while it fires on them.
  tables: *quiet
  state:
    factions:
      red: {advances: &finders [long range target finders, fighter target finders], units: {r1: *frigate_there}}
      blue:
        standing: {jump_point_stance: evade}
        units: {b1: *gun, b2: *gun, b3: {name: Roost, world: bluegate, at: zenith, hull: *lander}, b4: {name: Blue Wing, world: bluegate, at: zenith, battalions: [*flyer]}}
  dice: [*space, *miss]
  expect: {events: [{kind: battle, salvos: [{target: Fighters}, {target: Sentry}, {target: Sentry}], round: {modifier: 2}}]}
  then:
    - standing: {red: {anti_fighter: no}}
      dice: [*space, *miss]
      expect: {events: [{kind: battle, salvos: [{}, {}, {target: Roost}], round: {modifiers: [{why: long range target finders, amount: 1}]}}]}

- id: ship-technologies-finders-and-crew
  rule: tw.ship.technologies
  about: Two ships add no more than one. An elite crew adds 50 to its roll, up to 100.
  tables: *quiet
  state:
    factions:
      red:
        advances: [long range target finders, efficient crew]
        units:
          r1: &crewed {name: Monitor, world: bluegate, at: zenith, hull: *monitor, battalions: [{type: marine, stars: 7}]}
          r2: *crewed
      blue: *swarm
  dice: [*space, {purpose: warship fire, count: 0, roll: 10}, {purpose: warship fire, count: 1, roll: 90}]
  expect:
    events: [{kind: battle, salvos: [{damage: 30}, {damage: 50}], round: {modifier: 1}, words: "~+ 50 for the crew"}]

- id: leader-in-space-is-for-clans
  rule: tw.bonus.leader
  tables: *quiet
  state:
    factions:
      blue:
        leader: {name: Max, world: bluegate, unit: b2}
        units:
          b1: {name: Roost, world: bluegate, at: zenith, hull: *lander}
          b2: {name: Blue Wing, world: bluegate, at: zenith, battalions: [*flyer]}
      wolf:
        leader: {name: Ulric, world: bluegate, unit: w2}
        units:
          w1: {name: Den, world: bluegate, at: nadir, hull: *lander}
          w2: {name: Talons, world: bluegate, at: nadir, battalions: [*flyer]}
      red: {units: {r1: *barge, r2: *tender}}
  dice: [*space]
  expect:
    events:
      - {kind: battle, attacker: {factions: [blue]}, round: {modifier: 0}}
      - {kind: battle, attacker: {factions: [wolf]}, round: {modifier: 2}}

- id: bombard-a-city
  rule: tw.ship.bombardment
  about: Three strikes kill a third of the ship's damage in people, once. The defences soak, and fire back.
  tables: *quiet
  state:
    hexes: {"500504": {worlds: {bluegate: {pd: 2}}}}
    factions:
      red: &warship {units: {r1: {name: Intrepid, world: redgate, at: zenith, hull: *hulk}}}
      blue:
        units:
          b1: &guards {name: Blue Guards, world: bluegate, at: city, battalions: [*mech, *mech, *mech]}
          b2: {name: City, world: bluegate, at: port, battalions: [*foot]}
  orders: {red: [{bombard: Bluegate, with: Intrepid, at: city}]}
  dice: [*half]
  expect:
    outcomes: {red: [done]}
    events:
      - {kind: bombarded, to: public, salvos: {$count: 3}, words: "~bombard Bluegate, and the troops there lose 225 HP. Its population falls by 66."}
      - {kind: pd_fired, losses: [[Intrepid, 15, false]]}
    state:
      hexes: {"500504": {worlds: {bluegate: {population: 1934}}}}
      factions: {blue: {units: {b2: {battalions: [{wounds: 0}]}}}}

- id: bombard-a-unit-that-was-seen
  rule: tw.ship.bombardment
  about: Its neighbours and the people are spared.
  tables: *quiet
  state:
    factions:
      red:
        sightings: [{turn: 1, world: bluegate, at: city, faction: blue, units: [Blue Guards], strength: 300}]
        units: {r1: {name: Intrepid, world: bluegate, hull: *hulk}}
      blue: {units: {b1: *guards, b2: {name: Blue Foot, world: bluegate, at: city, battalions: [*foot]}}}
  orders: {red: [{bombard: Bluegate, with: Intrepid, at: [blue guards, base, port]}]}
  dice: [*half]
  expect:
    events: [{kind: bombarded, hp_lost: 80, population_lost: 0}]
    state: {factions: {blue: {units: {b2: {battalions: [{wounds: 0}]}}}}}

- id: bombard-destroys-one-factory-a-turn
  rule: tw.ship.bombardment
  tables: *quiet
  state:
    hexes: {"500504": {worlds: {bluegate: {factories: {f: {}, g: {}}}}}}
    factions: {red: *warship}
  orders: {red: [{bombard: Bluegate, with: Intrepid, at: industry}]}
  dice: [*hit]
  expect: {state: {hexes: {"500504": {worlds: {bluegate: {factories: {$count: 1}}}}}}}

- id: bombard-is-intercepted
  rule: [tw.ship.bombardment, tw.ship.anti-fighter]
  about: A warship with no screen is at the fighters' mercy. It fires all the same, and no one has won.
  tables: *free
  state:
    factions:
      red: *warship
      blue: {units: {b1: {name: Blue Wing, world: bluegate, battalions: [*flyer, *flyer]}}}
  orders: {red: [{bombard: Bluegate, with: Intrepid, at: port}]}
  dice: [&interception {purpose: interception, roll: -99}]
  expect:
    outcomes: {red: [done]}
    events: [{kind: battle, type: interception, salvos: [], defender: {lost: 40}}, {kind: bombarded, hp_lost: 0}]

- id: bombard-refusals
  rule: tw.ship.bombardment
  tables: *quiet
  state:
    factions:
      red:
        units:
          r1: {name: Intrepid, world: redgate, at: zenith, hull: *hulk}
          r2: {name: Dagger, world: bluegate, hull: *gunboat}
      blue: {units: {b1: *guards}}
  orders:
    red:
      - {bombard: Bluegate, with: Dagger, at: port}
      - {bombard: Bluegate, with: Intrepid, at: Blue Guards}
      - {bombard: Bluegate, with: Intrepid, at: industry}
      - {bombard: Bluegate, with: Intrepid, at: [port, base, city, port]}
  expect:
    check: {red: {errors: [Only a warship can bombard., ~You know of no “Blue Guards”, "~Use port, base or city.", Name from 1 to 3 targets.]}}
