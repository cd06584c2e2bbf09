# Fleets. The `test` troops and the hulls here are not the game's own.

- id: fleet-jumps-and-lands
  rule: tw.move.fleet
  about: Just enough ships go, and the smallest that will do.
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
        liner: {kind: jumpship, hp: 100, damage: 0, price: 1000, batch: 1, cycles: 1, battalions: 0, squadrons: 0, dropships: 9, integral: 0, lands: false, assault: false, anti_fighter: none, clan_only: false}
  state: &harbour
    factions:
      red:
        units:
          r1: {name: Guards, world: redhome, battalions: [{type: test mech}, {type: test mech}, {type: test mech}]}
          r2: {name: Scouts, world: redhome, battalions: [{type: test mech}]}
          s1: {name: Ox, world: redhome, hull: {type: barge}}
          s2: {name: Skiff, world: redhome, hull: {type: boat}}
          s3: {name: Leviathan, world: redhome, at: nadir, hull: {type: liner}}
          s4: {name: Argo, world: redhome, at: zenith, hull: {type: ferry}}
  orders: {red: [{move: Scouts, to: Redfield, point: nadir}]}
  expect:
    events: [{kind: whereabouts, words: "The force is at Redfield, at the port."}]
    state:
      factions:
        red:
          units:
            r2: {world: redfield, at: port}
            s1: {world: redhome}
            s2: {world: redfield, at: orbit}
            s3: {world: redhome}
            s4: {world: redfield, at: nadir}

- id: fleet-orders-share-the-ships
  rule: tw.move.fleet
  tables: *kit
  state: *harbour
  orders: {red: [{move: Scouts, to: Redfield, at: city}, {move: Guards, to: Redgate}]}
  expect: &shared
    check: {red: {errors: []}}
    state:
      factions:
        red:
          units:
            r1: {world: redfield, at: zenith}
            r2: {world: redfield, at: city}
            s1: {at: zenith}
            s2: {at: orbit}
            s3: {world: redfield}
            s4: {world: redfield}

- id: fleet-orders-share-the-ships-in-either-order
  rule: tw.move.fleet
  tables: *kit
  state: *harbour
  orders: {red: [{move: Guards, to: Redgate}, {move: Scouts, to: Redfield, at: city}]}
  expect: *shared

- id: fleet-takes-no-ship-that-another-order-names
  rule: tw.move.fleet
  tables: *kit
  state: *harbour
  orders: {red: [{move: Scouts, to: Redfield}, {transport: Skiff, to: Redgate}, {move: Argo, at: nadir}]}
  expect:
    outcomes: {red: [done, done, done]}
    state: {factions: {red: {units: {s1: {world: redfield}, s2: {world: redgate}, s3: {world: redfield}, s4: {world: redhome}}}}}

- id: fleet-larger-force-chooses-first
  rule: tw.move.fleet
  tables: *kit
  state: *harbour
  orders: {red: [{move: Scouts, to: Redfield}, {move: Guards, to: Redfield}, {move: Leviathan, at: zenith}]}
  expect:
    outcomes: {red: [refused, done, done]}
    check: {red: {errors: ["~needs 1 more docking collar. Your other orders use Ox, Leviathan and Argo."]}}

- id: fleet-two-orders-for-one-unit-are-both-dropped
  rule: tw.move.fleet
  about: There are ships for only one of them, which must not decide it.
  tables: *kit
  state: *harbour
  orders: {red: [{move: Guards, to: Redfield}, {move: Guards, to: Redgate}]}
  expect: {check: {red: {errors: [~More than one order uses, ~More than one order uses]}}}

- id: fleet-refusals
  rule: tw.move.fleet
  tables: *kit
  state: *harbour
  orders:
    red:
      - {move: Guards}
      - {move: Argo}
      - {move: Guards, to: Redfield, at: factory}
      - {move: Guards, to: Bluegate, at: port}
      - {move: [Guards, Skiff], to: Redfield}
  expect:
    check:
      red:
        errors:
          - ~at Redhome already
          - ~at Redhome already
          - ~Redfield has no factory
          - ~The port on Bluegate is not yours
          - ~needs 2 more battalion bays

- id: fleet-long-move-goes-on-by-itself
  rule: tw.move.fleet
  about: A renamed unit keeps its order, and the pirate point is only for the last jump.
  tables: *kit
  state: *harbour
  orders: {red: [{move: Guards, to: Redgate, point: pirate point}, {rename: Guards, to: Old Guard}]}
  expect:
    outcomes: {red: [under way, done]}
    check: {red: {warnings: [~arrives in turn 3, ~5% risk]}}
    events: [{kind: whereabouts, words: "The force is at Redfield, at the zenith point, with 1 jump to go."}]
  then:
    - dice: [{purpose: pirate point, roll: 6}]
      expect:
        outcomes: {red: [done]}
        check: {red: {warnings: []}}
        state: {factions: {red: {carried: {$count: 0}, units: {r1: {world: redgate, at: port}, s4: {at: pirate point}}}}}

- id: fleet-cancelled-on-the-way
  rule: tw.move.fleet
  tables: *kit
  state: *harbour
  orders: {red: [{move: Guards, to: Redgate}]}
  then:
    - orders: {red: [{cancel: all}, {cancel: c-none}]}
      expect:
        outcomes: {red: [done, refused]}
        state: {factions: {red: {carried: {$count: 0}, units: {r1: {world: redfield, at: zenith}}}}}
    - orders: {red: [{move: Guards}]}
      expect: {state: {factions: {red: {units: {r1: {world: redfield, at: port}, s1: {at: orbit}}}}}}

- id: fleet-turned-round-keeps-its-ships
  rule: tw.move.fleet
  tables: *kit
  state: *harbour
  orders: {red: [{move: Guards, to: Redgate}]}
  then:
    - orders: {red: [{move: Guards, to: Redhome}]}
      expect:
        outcomes: {red: [done, skipped]}
        state: {factions: {red: {units: {r1: {world: redhome, at: port}, s4: {world: redhome}}}}}

- id: fleet-under-way-is-not-commandeered
  rule: tw.move.fleet
  tables: *kit
  state: *harbour
  orders: {red: [{move: [Skiff, Argo], to: Redgate}, {transport: Scouts, to: Redfield}]}
  then:
    - orders: {red: [{move: Scouts, to: Redhome}]}
      expect: {outcomes: {red: [refused, done]}, state: {factions: {red: {units: {s2: {world: redgate}}}}}}

- id: fleet-via-is-kept-in-order
  rule: tw.move.fleet
  about: The route crosses the second stop on its way to the first.
  tables: *kit
  state: *harbour
  orders: {red: [{move: Argo, to: Redgate, via: [Redgate, Redfield]}]}
  then:
    - expect: {outcomes: {red: [under way]}, state: {factions: {red: {units: {s4: {world: redgate}}}}}}
    - expect: {outcomes: {red: [under way]}, state: {factions: {red: {units: {s4: {world: redfield}}}}}}
    - expect: {outcomes: {red: [done]}, state: {factions: {red: {units: {s4: {world: redgate}}}}}}

- id: fleet-ships-take-their-passengers
  rule: [tw.move.fleet, tw.ship.capacity]
  tables: *kit
  state: &loaded
    factions:
      red:
        units:
          r1: {name: Guards, world: redgate, at: orbit, battalions: [{type: test mech}, {type: test mech}, {type: test mech}]}
          r2: {name: Scouts, world: redgate, at: orbit, battalions: [{type: test mech}]}
          r3: {name: Lancers, world: redgate, battalions: [{type: test mech}, {type: test mech}]}
          s1: {name: Ox, world: redgate, hull: {type: barge}}
          s2: {name: Argo, world: redgate, at: zenith, hull: {type: ferry}}
  orders: {red: [{move: Ox, to: Redfield}]}
  expect:
    state: {factions: {red: {units: {r1: {world: redfield, at: port}, r2: {world: redfield}, r3: {world: redgate}}}}}

- id: fleet-takes-no-ship-from-under-other-troops
  rule: tw.ship.capacity
  tables: *kit
  state: *loaded
  orders: {red: [{move: Lancers, to: Redfield}]}
  expect: {outcomes: {red: [refused]}}

- id: fleet-troops-in-one-ship-land-apart
  rule: tw.move.fleet
  tables: *kit
  state: *loaded
  orders: {red: [{move: Guards, at: city}, {move: Scouts, at: port}]}
  expect: {state: {factions: {red: {units: {r1: {at: city}, r2: {at: port}}}}}}

- id: fleet-leaves-no-one-adrift
  rule: tw.ship.capacity
  about: An attack takes only the troops that it names.
  tables: *kit
  state: *loaded
  orders: {red: [{assault: Freehold, with: [Guards, Ox]}]}
  expect:
    check: {red: {warnings: ["This leaves Scouts with no berth, to be put ashore."]}}
    events: [{kind: cast_away, to: red, words: "Scouts had no berth left, and was put ashore on Redgate."}]
    state: {factions: {red: {units: {r1: {world: freehold}, r2: {world: redgate, at: port}}}}}

- id: fleet-troops-stay-aboard-in-a-hostile-system
  rule: tw.move.fleet
  tables: *kit
  state: *loaded
  orders: {red: [{move: [Guards, Scouts], to: Bluegate}]}
  expect:
    check: {red: {warnings: [~will stay aboard]}}
    state: {factions: {red: {units: {r1: {world: bluegate, at: zenith}}}}}
    views: {blue: {own: {sightings: []}}}
  then:
    - orders: {red: [{move: Guards}]}
      expect: {check: {red: {errors: ["~To land there, use “assault”"]}}}

- id: fleets-that-swap-systems-do-not-meet
  rule: tw.move.fleet
  tables: *kit
  state:
    factions:
      red:
        units:
          r1: {name: Hornet, world: redgate, at: zenith, hull: {type: gunboat}}
          r2: {name: Argo, world: redgate, at: zenith, hull: {type: ferry}}
      blue:
        units:
          b1: {name: Wasp, world: bluegate, at: zenith, hull: {type: gunboat}}
          b2: {name: Ark, world: bluegate, at: zenith, hull: {type: ferry}}
  orders: {red: [{move: Hornet, to: Bluegate}], blue: [{move: Wasp, to: Redfield}]}
  expect:
    no_events: [{kind: battle}]
    # A blockade is seen at once, and a fleet that is passing through is not.
    views:
      blue: {own: {sightings: [{world: bluegate, at: zenith, faction: red, units: [Hornet, Argo], what: "1 ferry, 1 gunboat"}]}}
      red: {own: {sightings: []}}
      green: {own: {sightings: []}}
  then:
    - orders: {red: [{move: Hornet, to: Freehold}]}
      expect: {views: {blue: {own: {sightings: []}}}}

- id: sightings-fade
  rule: tw.move.fleet
  about: Ships in orbit see only orbit, and what is no longer watched is remembered for a time.
  tables: {units: *troops, ships: *ships, map: {sightings_last: 2}}
  state:
    factions:
      red:
        units:
          r1: {name: Skiff, world: bluegate, hull: {type: boat}}
          r2: {name: Argo, world: bluegate, at: zenith, hull: {type: ferry}}
      blue:
        units:
          b1: {name: Punt, world: bluegate, hull: {type: boat}}
          b2: {name: Garrison, world: bluegate, battalions: [{type: test mech}]}
  expect: {views: {red: {own: {sightings: [{units: [Punt]}]}}, blue: {own: {sightings: [{units: [Skiff]}]}}}}
  then:
    - orders: {red: [{move: Skiff, to: Redgate}]}
      expect: {views: {red: {own: {sightings: [{turn: 2}]}}, blue: {own: {sightings: []}}}}
    - expect: {views: {red: {own: {sightings: []}}}}

- id: pirate-point-loses-each-jumpship-at-five-percent
  rule: tw.move.pirate-point
  tables: *kit
  state: *harbour
  orders: {red: [{move: [Scouts, Skiff, Leviathan, Argo], to: Redfield, point: pirate point}]}
  dice: [{purpose: pirate point, role: s3, roll: 5}, {purpose: pirate point, role: s4, roll: 6}]
  expect:
    events: [{kind: misjump, to: red, ship: Leviathan, lost_with: [Skiff, Scouts]}]
    no_events: [{kind: misjump, to: public}]
    state: {factions: {red: {units: {r2: absent, s2: absent, s3: absent, s4: {world: redfield, at: pirate point}}}}}

- id: pirate-point-is-safe-for-clans-and-with-research
  rule: tw.move.pirate-point
  tables: {ships: *ships, movement: {pirate_point_risk: 100, safe_from_level: 4}}
  state:
    factions:
      red: {tech: {jumpship: 4}, units: {r1: {name: Argo, world: redhome, hull: {type: ferry}}}}
      blue: {tech: {jumpship: 3}, units: {b1: {name: Argo, world: bluehome, hull: {type: ferry}}}}
      wolf: {units: {w1: {name: Argo, world: wolfhome, hull: {type: ferry}}}}
  orders:
    red: [{move: Argo, to: Redfield, at: pirate point}]
    blue: [{move: Argo, to: Bluefield, at: pirate point}]
    wolf: [{move: Argo, to: Wolfgate, at: pirate point}]
  expect:
    outcomes: {red: [done], blue: [failed], wolf: [done]}
    check: {red: {warnings: []}, wolf: {warnings: []}}

- id: ground-move-is-free-but-not-for-new-units
  rule: tw.move.ground
  tables: *kit
  state:
    factions:
      red:
        units:
          r1: {name: Guards, world: redhome, battalions: [{type: test mech}]}
          r2: {name: Recruits, world: redhome, new_until: 2, battalions: [{type: test mech}]}
  orders: &deploy {red: [{deploy: Guards, to: city}, {deploy: Recruits, to: city}]}
  expect:
    outcomes: {red: [done, refused]}
    check: {red: {errors: ["Recruits only just appeared, and must wait a turn."], budget: {credits: {asked: 0}}}}
    state: {factions: {red: {units: {r1: {at: city}, r2: {at: base}}}}}
  then:
    - orders: *deploy
      expect: {state: {factions: {red: {units: {r2: {at: city}}}}}}

- id: ground-move-refusals
  rule: tw.move.ground
  tables: *kit
  state: *loaded
  orders: {red: [{deploy: Guards, to: city}, {deploy: Lancers, to: factory}]}
  expect: {check: {red: {errors: [~for troops on the ground, ~Redgate has no factory]}}}

- id: ride-with-an-ally
  rule: [tw.move.fleet, tw.treaty.alliance]
  tables: *kit
  state: &allies
    treaties: {t: {kind: alliance, parties: [green, red]}}
    factions:
      red:
        units:
          r1: {name: Guards, world: redgate, battalions: [{type: test mech}, {type: test mech}, {type: test mech}]}
          s1: {name: Ox, world: redgate, hull: {type: barge}}
          s2: {name: Argo, world: redgate, at: zenith, hull: {type: ferry}}
      green:
        units:
          g1: {name: Rangers, world: redgate, battalions: [{type: test mech}, {type: test mech}]}
          g2: {name: Foresters, world: redgate, battalions: [{type: test mech}, {type: test mech}, {type: test mech}]}
  orders:
    red: [{move: Guards, to: Redhome}]
    green:
      - {ride: Rangers, ally: Red Realm, to: Redhome}
      - {ride: Foresters, ally: Red Realm, to: Redhome}
      - {ride: Rangers, ally: Blue Realm, to: Redhome}
  expect:
    outcomes: {green: [under way, failed, refused]}
    events: [{kind: whereabouts, to: green, hitch: no fleet}]
  then:
    - expect: {outcomes: {green: [done]}, state: {factions: {green: {units: {g1: {world: redhome, at: port}, g2: {world: redgate}}}}}}

- id: ride-into-an-assault
  rule: tw.treaty.alliance
  about: Troops that an ally only ferries still meet the planetary defences.
  tables: *kit
  state:
    treaties: {t: {kind: alliance, parties: [green, red]}}
    hexes: {"500504": {worlds: {bluegate: {pd: 1}}}}
    factions:
      red:
        units:
          s1: {name: Ox, world: redgate, hull: {type: barge}}
          s2: {name: Argo, world: redgate, at: zenith, hull: {type: ferry}}
      green: {units: {g1: {name: Rangers, world: redgate, battalions: [{type: test mech}, {type: test mech}]}}}
  orders: {red: [{move: Ox, to: Bluegate}], green: [{ride: Rangers, ally: Red Realm, to: Bluegate}]}
  expect:
    events: [{kind: pd_fired, factions: [blue, green]}]
    state: {hexes: {"500504": {worlds: {bluegate: {held: {port: green}}}}}}

- id: ride-abandoned-in-hostile-space
  rule: [tw.ship.capacity, tw.treaty.alliance]
  tables: *kit
  state: *allies
  orders:
    red: [{move: Guards, to: Bluefield}]
    green: [{ride: Rangers, ally: Red Realm, to: Bluefield}]
  then:
    - orders: {red: [{move: Guards, to: Redgate}], green: []}
      expect:
        events: [{kind: cast_away, to: green, words: ~on Greenhome by the end of turn 4}]
        state: {factions: {green: {units: {g1: {world: greenhome, at: port, away_until: 4}}}}}
