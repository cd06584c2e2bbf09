# These cases do not depend on the house tables. They bring their own types of troops and ships, and
# force each attack roll to -99, which reads the lowest row of the results table. Each case sets that
# row through `tables`: `*even` is 50% each way, `*quiet` no losses, `*push` a bare P, and so on.

- id: pd-soak
  rule: [tw.pd.soak, tw.pd.fire]
  about: 200 damage lands at a base on worlds with each level. Any level halves it, then soaks, and fires.
  tables: &free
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
    combat: {results: {0: {attacker: 0, defender: 100, effect: none}}}
  state:
    hexes:
      "510510":
        worlds:
          w0: {name: Nought, owner: blue}
          w1: {name: One, owner: blue, pd: 1}
          w2: {name: Two, owner: blue, pd: 2}
          w3: {name: Three, owner: blue, pd: 3}
          w4: {name: Four, owner: blue, pd: 4}
          w5: {name: Five, owner: blue, pd: 5}
    factions:
      red:
        units:
          r0: {name: Red 0, world: w0, battalions: &four [&mech {type: mech}, *mech, *mech, *mech]}
          r1: {name: Red 1, world: w1, battalions: *four}
          r2: {name: Red 2, world: w2, battalions: *four}
          r3: {name: Red 3, world: w3, battalions: *four}
          r4: {name: Red 4, world: w4, battalions: *four}
          r5: {name: Red 5, world: w5, battalions: *four}
      blue:
        units:
          b0: {name: Blue 0, world: w0, battalions: *four}
          b1: {name: Blue 1, world: w1, battalions: *four}
          b2: {name: Blue 2, world: w2, battalions: *four}
          b3: {name: Blue 3, world: w3, battalions: *four}
          b4: {name: Blue 4, world: w4, battalions: *four}
          b5: {name: Blue 5, world: w5, battalions: *four}
  dice: [&assault {purpose: assault, roll: -99}]
  expect:
    events:
      - {kind: battle, world: Nought, round: {pd_soak: 0, halved: false}, defender: {lost: 200}, attacker: {lost: 0}}
      - {kind: battle, world: One, round: {pd_soak: 10, halved: true}, defender: {lost: 90}, attacker: {lost: 10}}
      - {kind: battle, world: Two, round: {pd_soak: 15, halved: true}, defender: {lost: 85}, attacker: {lost: 15}}
      - {kind: battle, world: Three, round: {pd_soak: 30, halved: true}, defender: {lost: 70}, attacker: {lost: 30}}
      - {kind: battle, world: Four, round: {pd_soak: 45, halved: true}, defender: {lost: 55}, attacker: {lost: 45}}
      - {kind: battle, world: Five, round: {pd_soak: 75, halved: true}, defender: {lost: 25}, attacker: {lost: 75}}

- id: pd-soak-is-shared-by-location
  rule: [tw.pd.soak, tw.pd.fire]
  about: A second attacker at the port takes nothing from the city's half. The city has no guns.
  tables: *free
  state:
    hexes: &three {"500504": {worlds: {bluegate: {pd: 3}}}}
    factions:
      red:
        units:
          r1: {name: Red Guards, world: bluegate, at: port, battalions: *four}
          r2: {name: Red Lancers, world: bluegate, at: city, battalions: *four}
      green: {units: {g1: {name: Green Guards, world: bluegate, at: port, battalions: [*mech]}}}
      blue:
        units:
          b1: &garrison {name: Blue Guards, world: bluegate, at: port, battalions: [*mech, *mech]}
          b2: {name: Blue Lancers, world: bluegate, at: city, battalions: *four}
  dice: [*assault]
  expect:
    events:
      - {kind: battle, at: port, attacker: {factions: [red]}, round: {pd_soak: 15, pd_fire: 30}}
      - {kind: battle, at: port, attacker: {factions: [green]}, round: {pd_soak: 0, pd_fire: 30}}
      - {kind: battle, at: city, round: {pd_soak: 15, pd_fire: 0}}

- id: pd-serves-no-invader
  rule: [tw.pd.soak, tw.pd.fire, tw.combat.defensive]
  about: Blue counter-attacks the base, and so cannot fight defensively at the port.
  tables: *free
  state:
    hexes: {"500504": {worlds: {bluegate: {pd: 3, held: {base: red}}}}}
    factions:
      red:
        units:
          r1: &storm {name: Red Guards, world: bluegate, at: port, battalions: [*mech, *mech]}
          r2: {name: Red Lancers, world: bluegate, at: base, battalions: [*mech]}
      blue: {units: {b1: *garrison, b2: {name: Blue Lancers, world: bluegate, at: base, battalions: [*mech]}}}
  dice: [*assault]
  expect:
    events:
      - {kind: battle, at: base, attacker: {factions: [blue], lost: 0}, defender: {lost: 50}}
      - {kind: battle, at: port, round: {pd_soak: 30, defensive: false, modifiers: []}}

- id: pd-guards-no-empty-or-orbital-location
  rule: tw.pd.fire
  tables: &quiet {units: *units, ships: *ships, combat: {results: {0: {attacker: 0, defender: 0, effect: none}}}}
  state:
    hexes: {"500504": {worlds: {bluegate: {pd: 3, orbital: true}}}}
    factions:
      red: {units: {r1: *storm, r2: {name: Red Lancers, world: bluegate, at: orbital facility, battalions: [*mech]}}}
      blue: {units: {b1: {name: Blue Foot, world: bluegate, at: orbital facility, battalions: [&foot {type: foot}]}}}
  dice: [*assault]
  expect:
    state: {factions: {red: {units: {r1: {battalions: [{wounds: 0}, {wounds: 0}]}, r2: {battalions: [{wounds: 0}]}}}}}

- id: defensive-modifier
  rule: tw.combat.defensive
  about: The leader's +2, the defending leader's -1 and PD 4. The P only lowers the defences.
  tables: &push {units: *units, ships: *ships, combat: {results: {0: {attacker: 0, defender: 0, effect: P}}}}
  state:
    hexes: &strong {"500504": {worlds: {bluegate: {pd: 4}}}}
    factions:
      red:
        leader: {name: Hanse, world: bluegate, unit: r1}
        units: {r1: {name: Red Armour, world: bluegate, at: port, battalions: [&tank {type: tank}, *tank]}}
      blue: {leader: {name: Max, world: bluegate}, units: {b1: *garrison}}
  dice: [*assault]
  expect:
    events: [{kind: battle, round: {modifier: -3, pushed: false}, words: ~The planetary defences lost a level.}]
    state: {hexes: {"500504": {worlds: {bluegate: {pd: 3, held: {$count: 0}}}}}, factions: {blue: {units: {b1: {at: port}}}}}

- id: defensive-loses-one-level-a-turn
  rule: tw.combat.defensive
  tables: *push
  state:
    hexes: *three
    factions:
      red: {units: {r1: *storm, r2: {name: Red Lancers, world: bluegate, at: base, battalions: [*mech]}}}
      blue: {units: {b1: *garrison, b2: {name: Blue Foot, world: bluegate, at: base, battalions: [*foot]}}}
  dice: [*assault]
  expect:
    events: [{kind: battle, at: port, round: {modifier: -3}}, {kind: battle, at: base, round: {modifier: -3}}]
    state: {hexes: {"500504": {worlds: {bluegate: {pd: 2}}}}}

- id: defensive-softens-the-attackers-e
  rule: [tw.combat.defensive, tw.pd.fire]
  about: A fifth of 200 HP, and then the fire of the defences.
  tables: &rout {units: *units, ships: *ships, combat: {results: {0: {attacker: 100, defender: 0, effect: attacker E}}}}
  state: {hexes: *three, factions: &siege {red: {units: {r1: *storm}}, blue: {units: {b1: *garrison}}}}
  dice: [*assault]
  expect:
    events: [{kind: battle, attacker: {lost: 70}, words: ~lost 20% of its HP.}, {kind: battle, words: ~also took 30 from supporting fire}]

- id: defensive-declined
  rule: tw.combat.defensive
  about: There is no penalty, and a P pushes.
  tables: *push
  state: {hexes: *three, factions: *siege}
  standing: {blue: {fight_defensively: no}}
  dice: [*assault]
  expect:
    events: [{kind: battle, round: {modifier: 0, pushed: true}}]
    state: {hexes: {"500504": {worlds: {bluegate: {pd: 3, held: {port: red}}}}}}

- id: pd-softens-the-defenders-e
  rule: [tw.pd.soak, tw.combat.defensive]
  tables: &crush {units: *units, ships: *ships, combat: {results: {0: {attacker: 0, defender: 0, effect: defender E}}, fortified_elimination: 50}}
  state: {hexes: *three, factions: *siege}
  dice: [*assault]
  expect:
    events: [{kind: battle, defender: {lost: 100}, words: "~lost at least 50% of its HP. The defenders were fighting defensively"}]
    state: {hexes: {"500504": {worlds: {bluegate: {pd: 2}}}}}

- id: pd-fire-hits-fighters-first
  rule: [tw.pd.fire, tw.pd.focus]
  about: Below level 3 it cannot be aimed. It fires on the landing alone, with or without a garrison.
  tables: *quiet
  state:
    hexes: {"500504": {worlds: {bluegate: {pd: 2}}}}
    factions:
      red: &landing
        leader: {name: Hanse, world: bluegate, unit: r2}
        units:
          r1: {name: Red Guards, world: bluegate, at: zenith, battalions: [*mech, *mech, *mech]}
          r2: {name: Bodyguard, world: bluegate, at: zenith, battalions: [*foot]}
          r3: {name: Red Wing, world: bluegate, at: zenith, battalions: [&flyer {type: flyer}]}
          r4: {name: Full Barge, world: bluegate, at: zenith, hull: &lander {type: lander}}
          r5: {name: Flagship, world: bluegate, at: zenith, hull: {type: lander, wounds: 40}}
  orders: &land {red: [{assault: Bluegate, with: all at Bluegate}]}
  expect:
    events: [{kind: pd_fired, to: public, words: The level 2 defences of Bluegate fire on Red Realm for 15 damage. Red Wing loses 15 HP.}]
  then:
    - expect: {no_events: [{kind: pd_fired}]}

- id: pd-focus-on-the-richest-dropship
  rule: tw.pd.focus
  tables: *quiet
  state: {hexes: *three, factions: {red: *landing}}
  orders: *land
  expect: {events: [{kind: pd_fired, losses: [[Full Barge, 30, false]]}]}

- id: pd-focus-declined
  rule: [tw.pd.focus, tw.pd.fire]
  about: What the fighters cannot take goes on to a dropship.
  tables: *quiet
  state: {hexes: *three, factions: {red: *landing}}
  orders: *land
  standing: {blue: {pd_target: fighters}}
  expect: {events: [{kind: pd_fired, losses: {$count: 2, $has: [[Red Wing, 20, true], ["~ ", 10, false]]}}]}

- id: pd-focus-finds-no-leader-below-level-five
  rule: tw.pd.focus
  tables: *quiet
  state: {hexes: *strong, factions: {red: *landing}}
  orders: *land
  standing: {blue: {pd_target: leader}}
  expect: {events: [{kind: pd_fired, losses: [[Full Barge, 45, false]]}]}

- id: pd-focus-on-the-command-ship
  rule: [tw.pd.focus, tw.bonus.leader-death]
  about: Its passengers die with it, although an empty ship from an earlier landing has room.
  tables: *quiet
  state:
    hexes: &five {"500504": {worlds: {bluegate: {pd: 5}}}}
    factions:
      red:
        leader: {name: Hanse, world: bluegate, unit: r2}
        units:
          r0: {name: Empty Barge, world: bluegate, at: orbit, hull: *lander}
          r1: {name: Red Guards, world: bluegate, at: zenith, battalions: [*mech, *mech, *mech]}
          r2: {name: Bodyguard, world: bluegate, at: zenith, battalions: [*foot]}
          r4: {name: Full Barge, world: bluegate, at: zenith, hull: *lander}
          r5: {name: Flagship, world: bluegate, at: zenith, hull: {type: lander, wounds: 25}}
  orders: {red: [{assault: Bluegate, with: [Red Guards, Bodyguard, Full Barge, Flagship]}]}
  standing: {blue: {pd_target: leader}}
  expect:
    events:
      - {kind: pd_fired, losses: [[Bodyguard, 20, true], [Flagship, 75, true]]}
      - {kind: leader_died, how: in space}
      - {kind: assault_report, words: "~The force lost 95 HP this turn, including all of Bodyguard and Flagship."}

- id: pd-focus-split
  rule: tw.pd.focus
  tables: *quiet
  state: {hexes: *five, factions: {red: *landing}}
  orders: *land
  standing: {blue: {pd_target: split}}
  expect: {events: [{kind: pd_fired, losses: [[Flagship, 37, false], [Full Barge, 38, false]]}]}

- id: pd-fire-reaches-troops-on-an-allys-ships
  rule: tw.pd.fire
  about: The ally's fleet has no order to land, so they are hit directly, and cannot shoot back.
  tables: &even {units: *units, ships: *ships, combat: {results: {0: {attacker: 50, defender: 50, effect: none}}}}
  state:
    hexes: {"500504": {worlds: {bluegate: {pd: 1}}}}
    treaties: {t: {kind: alliance, parties: [red, green]}}
    factions:
      red: {units: {r1: {name: Red Guards, world: redgate, battalions: [*mech]}}}
      green: {units: {g1: {name: Barge, world: redgate, hull: *lander}, g2: {name: Trader, world: redgate, at: zenith, hull: &ferry {type: ferry}}}}
      blue: {units: {b1: &wing {name: Blue Wing, world: bluegate, at: base, battalions: [*flyer, *flyer]}}}
  orders: {red: [{ride: Red Guards, ally: Green Realm, to: Bluegate}], green: [{move: [Barge, Trader], to: Bluegate}]}
  dice: [&interception {purpose: interception, roll: -99}]
  expect:
    events: [{kind: battle, type: interception, round: {damage: [40, 0]}}, {kind: pd_fired, losses: [[Red Guards, 10, false]]}]

- id: fighters-intercept-a-landing
  rule: tw.pd.support
  about: They get no bombs, in the air or afterwards on the ground.
  tables: *quiet
  state: {hexes: *three, factions: &airbase {red: *landing, blue: {units: {b1: *wing}}}}
  orders: &base {red: [{assault: Bluegate, with: all at Bluegate, at: base}]}
  dice: [*interception, *assault]
  expect:
    events:
      - {kind: battle, type: interception, round: {damage: [40, 60]}, words: ~the ships of Red Realm in orbit of Bluegate}
      - {kind: battle, type: assault, defender: {attack_value: 60}}

- id: interception-destroys-a-landing
  rule: tw.pd.support
  tables: *crush
  state: {factions: *airbase}
  orders: *base
  dice: [*interception]
  expect:
    outcomes: {red: [failed]}
    events: [{kind: battle, words: ~Troops of Bodyguard and Red Guards were lost aboard ship.}]
    state: {engagements: {$count: 0}, factions: {red: {units: {$count: 0}}, blue: {units: {b1: {battalions: [{stars: 1}, {stars: 1}]}}}}}

- id: ships-in-orbit-intercept-a-landing
  rule: tw.space.encounter
  tables: *quiet
  state: {factions: {red: *landing, blue: {units: {b1: {name: Sentry, world: bluegate, hull: &gunboat {type: gunboat}}}}}}
  orders: *land
  dice: [*interception]
  expect:
    events: [{kind: battle, type: interception, attacker: {units: [{name: Sentry}]}}]

- id: pd-support-bombs
  rule: tw.pd.support
  about: Squadrons that are kept back do not intercept, and gain 2, 5 and 7 each at levels 3, 4 and 5.
  tables: *quiet
  state:
    hexes: &ladder
      "510510":
        worlds:
          w2: {name: Two, owner: blue, pd: 2, links: [redgate]}
          w3: {name: Three, owner: blue, pd: 3}
          w4: {name: Four, owner: blue, pd: 4}
          w5: {name: Five, owner: blue, pd: 5, held: {city: red}}
    factions:
      red:
        units:
          r1: {name: Barge, world: w2, at: zenith, hull: *lander}
          r2: {name: Red 2, world: w2, at: zenith, battalions: [*mech]}
          r3: {name: Red 3, world: w3, battalions: [*mech]}
          r4: {name: Red 4, world: w4, battalions: [*mech]}
          r5: {name: Red 5, world: w5, at: city, battalions: [*mech]}
      blue:
        units:
          b2: {name: Wing 2, world: w2, battalions: &pair [*flyer, *flyer]}
          b3: {name: Wing 3, world: w3, battalions: *pair}
          b4: {name: Wing 4, world: w4, battalions: *pair}
          b5: {name: Wing 5, world: w5, at: city, battalions: *pair}
  orders: {red: [{assault: Two, with: Red 2, at: base}]}
  standing: {blue: {asf_role: ground attack}}
  dice: [*assault]
  expect:
    no_events: [{kind: battle, type: interception}]
    events:
      - {kind: battle, world: Two, round: {damage: [50, 40]}}
      - {kind: battle, world: Three, round: {damage: [50, 44]}}
      - {kind: battle, world: Four, round: {damage: [50, 50]}}
      - {kind: battle, world: Five, round: {damage: [54, 50]}}

- id: pd-support-city-infantry
  rule: tw.pd.support
  about: Each infantry battalion soaks 5 more at level 4 and 7 at level 5, in the city alone.
  tables: *quiet
  state:
    hexes:
      "510510": {worlds: {w3: {name: Three, owner: blue, pd: 3}, w4: {name: Four, owner: blue, pd: 4}, w5: {name: Five, owner: blue, pd: 5}}}
    factions:
      red:
        units:
          r3: {name: Red 3, world: w3, at: city, battalions: [*foot]}
          r4: {name: Red 4, world: w4, at: city, battalions: [*foot]}
          r5: {name: Red 5, world: w5, at: city, battalions: [*foot]}
          r6: {name: Red 6, world: w5, at: base, battalions: [*mech]}
      blue:
        units:
          b3: {name: Watch 3, world: w3, at: city, battalions: &watch [*foot, *foot, *tank]}
          b4: {name: Watch 4, world: w4, at: city, battalions: *watch}
          b5: {name: Watch 5, world: w5, at: city, battalions: *watch}
          b6: {name: Watch 6, world: w5, at: base, battalions: *watch}
  dice: [*assault]
  expect:
    events:
      - {kind: battle, defender: {units: [{name: Watch 3, soak: 0}]}}
      - {kind: battle, defender: {units: [{name: Watch 4, soak: 10}]}, attacker: {units: [{soak: 0}]}}
      - {kind: battle, defender: {units: [{name: Watch 5, soak: 14}]}}
      - {kind: battle, defender: {units: [{name: Watch 6, soak: 0}]}}
