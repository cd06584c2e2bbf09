# Civilian transport. The `test` troops and the hulls here are not the game's own.

- id: civilian-fares
  rule: tw.move.civilian
  about: Three battalions go one jump, and three more take a four-jump circuit.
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
        ferry: {kind: jumpship, hp: 100, damage: 0, price: 1000, batch: 1, cycles: 1, battalions: 0, squadrons: 0, dropships: 2, integral: 0, lands: false, assault: false, anti_fighter: none, clan_only: false}
  state:
    hexes:
      "500504": {worlds: {bluegate: {owner: red}}}
      "500502": {worlds: {bluefield: {owner: red}}}
    factions:
      red:
        units:
          r1: &guards {name: Guards, world: redhome, battalions: [{type: test mech}, {type: test mech}, {type: test mech}]}
          r2: {name: Lancers, world: redhome, battalions: [{type: test mech}, {type: test mech}, {type: test mech}]}
  orders: {red: [{transport: Guards, to: Redfield, at: city}]}
  expect:
    ledger: {red: {credits: {tw.move.civilian: -150}}}
    state: {factions: {red: {units: {r1: {world: redfield, at: city}}}}}
  then:
    - orders: {red: [{transport: Lancers, to: Bluefield}]}
      expect:
        ledger: {red: {credits: {tw.move.civilian: -1200}}}
        state: {factions: {red: {units: {r2: {world: bluefield, at: port}}}}}

- id: civilian-single-jumps
  rule: tw.move.civilian
  tables: *kit
  state: {factions: {red: {units: {r1: *guards}}}}
  orders: {red: [{transport: Guards, to: Redgate, circuit: no}]}
  expect:
    ledger: &one_jump {red: {credits: {tw.move.civilian: -150}}}
    events: [{kind: whereabouts, words: "The force is at Redfield, at the port, with 1 jump to go."}]
  then:
    - expect: {ledger: *one_jump, outcomes: {red: [done]}, state: {factions: {red: {units: {r1: {world: redgate}}}}}}

- id: civilian-transfer-does-not-become-an-invasion
  rule: tw.move.civilian-limits
  about: The world falls while the troops are on their way.
  tables: *kit
  state:
    factions:
      red: {units: {r1: *guards}}
      blue:
        units:
          b1: {name: Invaders, world: redgate, at: base, battalions: [{type: test mech}]}
          b2: {name: Vanguard, world: redgate, at: city, battalions: [{type: test mech}]}
  orders: {red: [{transport: Guards, to: Redgate, circuit: no}]}
  then:
    - expect: {outcomes: {red: [skipped]}, state: {factions: {red: {units: {r1: {world: redfield}}}}}}

- id: civilian-limits
  rule: tw.move.civilian-limits
  tables: *kit
  state:
    treaties: {t: {kind: non-aggression, parties: [green, red]}}
    hexes:
      "500508": {worlds: {redfield: {held: {port: blue}}}}
      "500502": {worlds: {bluefield: {owner: red}}}
    factions:
      red:
        units:
          r1: *guards
          r2: {name: Recruits, world: redhome, new_until: 2, battalions: [{type: test mech}]}
          r3: {name: Argo, world: redhome, hull: {type: ferry}}
      wolf: {units: {w1: {name: Alpha, world: wolfhome, battalions: [{type: test mech}]}}}
  orders:
    red:
      - {transport: Guards, to: Redfield}
      - {transport: Guards, to: Bluefield}
      - {transport: Guards, to: Greenhome}
      - {transport: Guards, to: Redhome}
      - {transport: Recruits, to: Redgate}
      - {transport: Argo, to: Redgate}
    wolf: [{transport: Alpha, to: Wolfgate}]
  expect:
    check:
      wolf: {errors: [~Clans do not use civilian transport]}
      red:
        errors:
          - ~not call at Redfield, since its port is not in friendly hands
          - No civilian route through your own or allied space leads from Redhome to Bluefield.
          - Greenhome is not your world or an ally's.
          - They are at Redhome already.
          - ~only just appeared
          - ~Civilians cannot carry Argo

- id: civilian-through-an-ally
  rule: tw.move.civilian-limits
  tables: *kit
  state: &allied
    treaties: {t: {kind: alliance, parties: [blue, red]}}
    factions: {red: {leader: {name: The Duke, world: redhome}, units: {r1: *guards}}}
  orders: {red: [{transport: Guards, to: Bluefield}, {transport: leader, to: Bluegate}]}
  expect:
    outcomes: {red: [done, refused]}
    check: {red: {errors: [~must stay inside your own realm]}}
    state: {factions: {red: {units: {r1: {world: bluefield}}}}}

- id: civilian-alliance-ends-on-the-way
  rule: tw.move.civilian-limits
  about: Two of the four jumps are made, and the others are refunded.
  tables: *kit
  state: *allied
  orders: {red: [{transport: Guards, to: Bluefield}]}
  gm: {absent-blue: absent}
  expect:
    outcomes: {red: [partly done]}
    ledger: {red: {credits: {tw.move.civilian: -600}}}
    state: {factions: {red: {units: {r1: {world: redgate}}}}}

- id: civilian-blockade
  rule: tw.move.civilian-blockade
  about: One open standard point is enough, and the pirate point is never used.
  tables: *kit
  state:
    factions:
      red:
        units:
          r1: {name: Guards, world: redfield, battalions: [{type: test mech}, {type: test mech}]}
          r2: {name: Lancers, world: redfield, battalions: [{type: test mech}, {type: test mech}]}
      blue:
        units:
          b1: &zenith {name: Wasp, world: redgate, at: zenith, hull: {type: gunboat}}
          b2: {name: Hornet, world: redgate, at: pirate point, hull: {type: gunboat}}
  orders: {red: [{transport: Guards, to: Redgate}], blue: [{move: Hornet, at: nadir}]}
  expect:
    ledger: &fare_kept {red: {credits: {tw.move.civilian: -100}}}
    state: {factions: {red: {units: {r1: {world: redgate}}}}}
  then:
    - orders: {red: [{transport: Lancers, to: Redgate}]}
      expect:
        ledger: *fare_kept
        outcomes: {red: [failed]}
        events: [{kind: whereabouts, hitch: blockade, refund: 0}]
        state: {factions: {red: {units: {r2: {world: redfield}}}}}

- id: civilian-blockade-leaves-cargo-next-door
  rule: tw.move.civilian-blockade
  tables: *kit
  state:
    factions:
      red: {units: {r1: *guards}}
      blue: {units: {b1: *zenith, b2: {name: Hornet, world: redgate, at: nadir, hull: {type: gunboat}}}}
  orders: {red: [{transport: Guards, to: Redgate}]}
  expect:
    outcomes: {red: [partly done]}
    ledger: {red: {credits: {tw.move.civilian: -600}}}
    state: {factions: {red: {units: {r1: {world: redfield, at: port}}}}}

- id: civilian-way-round-a-blockade
  rule: tw.move.civilian-blockade
  tables: *kit
  state:
    hexes:
      "500504": {worlds: {bluegate: {owner: red}}}
      "502505": {worlds: {freehold: {owner: red, links: [redfield, bluegate]}}}
    factions:
      red: {units: {r1: *guards}}
      blue:
        units:
          b1: {name: Wasp, world: freehold, at: zenith, hull: {type: gunboat}}
          b2: {name: Hornet, world: freehold, at: nadir, hull: {type: gunboat}}
  orders: {red: [{transport: Guards, to: Bluegate, via: Redgate}]}
  expect: {outcomes: {red: [done]}, ledger: {red: {credits: {tw.move.civilian: -900}}}}

- id: civilian-dropship-is-one-battalion
  rule: tw.move.civilian-dropship
  about: Five battalions and a squadron ride in it, and only the sixth battalion pays.
  tables: *kit
  state:
    factions:
      red:
        units:
          r1: *guards
          r2: {name: Lancers, world: redhome, battalions: [{type: test mech}, {type: test mech}, {type: test mech}]}
          r3: {name: Hawks, world: redhome, battalions: [{type: test flyer}]}
          r4: {name: Ox, world: redhome, hull: {type: barge}}
  orders: {red: [{transport: all at Redhome, to: Redfield}]}
  expect:
    ledger: {red: {credits: {tw.move.civilian: -100}}}
    state: {factions: {red: {units: {r2: {world: redfield, at: port}, r4: {world: redfield, at: orbit}}}}}

- id: civilian-dropship-brings-those-aboard
  rule: tw.move.civilian-dropship
  tables: *kit
  state:
    factions:
      red:
        units:
          r1: {name: Guards, world: redhome, at: orbit, battalions: [{type: test mech}, {type: test mech}, {type: test mech}]}
          r4: {name: Ox, world: redhome, hull: {type: barge}}
  orders: {red: [{transport: Ox, to: Redgate}]}
  expect:
    ledger: {red: {credits: {tw.move.civilian: -200}}}
    state: {factions: {red: {units: {r1: {world: redgate, at: port}}}}}

- id: leader-circuit
  rule: tw.move.leader
  about: Six jumps. The leader leaves their regiment behind.
  tables: *kit
  state:
    hexes:
      "500504": {worlds: {bluegate: {owner: red}}}
      "500502": {worlds: {bluefield: {owner: red}}}
      "500500": {worlds: {bluehome: {owner: red}}}
      "500498": {worlds: {wolfhome: {owner: red}}}
    factions: {red: {leader: {name: The Duke, world: redhome, unit: r1}, units: {r1: *guards}}}
  orders: {red: [{transport: leader, to: Wolfhome}]}
  expect:
    ledger: {red: {credits: {tw.move.leader: -150}}}
    events: [{kind: whereabouts, words: Your leader is at Wolfhome.}]
    state: {factions: {red: {leader: {world: wolfhome, unit: null}}}}

- id: leader-travels-free-with-a-unit
  rule: tw.move.leader
  tables: *kit
  state: {factions: {red: {leader: {name: The Duke, world: redhome}, units: {r1: *guards}}}}
  orders: {red: [{lead: Guards}, {transport: Guards, to: Redfield}]}
  expect:
    ledger: {red: {credits: {tw.move.civilian: -150, tw.move.leader: absent}}}
    state: {factions: {red: {leader: {world: redfield, unit: r1}}}}

- id: rented-leg
  rule: tw.move.rented-leg
  about: A loaded dropship takes a two-jump circuit, and is carried over the border that turn.
  tables: &rent {units: *troops, ships: *ships, movement: {fares: {rented: 200}}}
  state:
    factions:
      red: {units: &invasion {r1: *guards, r4: {name: Ox, world: redhome, hull: {type: barge}}}}
  orders: &invade {red: [{transport: [Guards, Ox], to: Bluegate}]}
  expect:
    ledger: {red: {credits: {tw.move.civilian: -400}}}
    state:
      factions: {red: {units: {r1: {world: bluegate, at: port}, r4: {world: bluegate, at: orbit}}}}
      hexes: {"500504": {worlds: {bluegate: {held: {port: red}}}}}

- id: rented-leg-turned-back
  rule: tw.move.rented-leg
  tables: *rent
  state:
    factions:
      red: {units: *invasion}
      blue:
        units:
          b1: {name: Wasp, world: bluegate, at: zenith, hull: {type: gunboat}}
          b2: {name: Hornet, world: bluegate, at: nadir, hull: {type: gunboat}}
  orders: *invade
  expect:
    outcomes: {red: [failed]}
    no_events: [{kind: battle}]
    state: {factions: {red: {units: {r1: {world: redgate, at: port}}}}}

- id: rented-leg-called-off-by-a-treaty
  rule: tw.move.rented-leg
  tables: *rent
  state: {factions: {red: {units: *invasion}}}
  orders:
    red: [{transport: [Guards, Ox], to: Bluegate}, {treaty: Blue Realm, kind: non-aggression}]
    blue: [{treaty: Red Realm, kind: non-aggression}]
  expect:
    events: [{kind: whereabouts, hitch: treaty, refund: 200}]
    state: {factions: {red: {units: {r1: {world: redgate, at: port}}}}}

- id: rented-leg-refusals
  rule: tw.move.rented-leg
  tables: *rent
  state: {factions: {red: {units: *invasion}}}
  orders:
    red:
      - {transport: Ox, to: Bluegate}
      - {transport: Guards, to: Bluefield}
      - {transport: Guards, to: Bluegate, rent: no}
  expect: {check: {red: {errors: [~only with ground troops, ~No civilian route, ~not your world]}}}
