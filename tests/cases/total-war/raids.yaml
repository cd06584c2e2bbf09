# The `test` troops and the hulls here are not the game's own. A raid's d100 has the raider as its
# role, and the fight after a failure has the location.

- id: raid-loot
  rule: [tw.raid.smash-and-grab, tw.raid.return]
  about: The raiders are out of play next turn, and end it where they began.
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
        ferry: {kind: jumpship, hp: 100, damage: 0, price: 1000, batch: 1, cycles: 1, battalions: 0, squadrons: 0, dropships: 2, integral: 0, lands: false, assault: false, anti_fighter: none, clan_only: false}
  state: &border
    factions:
      red:
        units: &raiders
          r1: {name: Guards, world: redgate, battalions: [{type: test mech}]}
          r2: {name: Tanks, world: redgate, battalions: [{type: test tank}, {type: test tank}]}
          r3: {name: More Tanks, world: redgate, battalions: [{type: test tank}, {type: test tank}, {type: test tank}]}
          r4: {name: Foot, world: redgate, battalions: [{type: test foot}, {type: test foot}]}
          r5: {name: Hawks, world: redgate, battalions: [{type: test flyer}, {type: test flyer}]}
          r6: {name: Lancers, world: redgate, battalions: [{type: test mech}, {type: test mech}, {type: test mech}, {type: test mech}]}
          r7: {name: Pathfinders, world: redgate, battalions: [{type: test foot}]}
          s1: {name: Ox, world: redgate, hull: {type: barge}}
          s2: {name: Skiff, world: redgate, hull: {type: boat}}
          s3: {name: Mule, world: redgate, hull: {type: barge}}
          s4: {name: Argo, world: redgate, at: zenith, hull: {type: ferry}}
          s5: {name: Ark, world: redgate, at: zenith, hull: {type: ferry}}
          s6: {name: Aurora, world: redgate, at: nadir, hull: {type: ferry}}
  orders: {red: [{raid: Bluegate, for: smash and grab, with: Lancers}]}
  dice: [{purpose: raid, roll: 50}]
  expect:
    ledger: {red: {credits: {tw.raid.smash-and-grab: 400}}, blue: {credits: {tw.raid.smash-and-grab: -400}}}
    events:
      - {kind: raid_made, to: red, words: "~against a chance of 50% (base 30, all mechs +5, size +15). 400 credits were taken."}
      - {kind: raid_seen, to: public, words: Red Realm raided Bluegate.}
      - {kind: raid_suffered, to: blue, words: The raid on Bluegate by Red Realm was a smash and grab. 400 credits were taken.}
    state: {hexes: {"500504": {worlds: {bluegate: {owner: blue, held: {$count: 0}}}}}}
  then:
    - orders: &redeploy {red: [{deploy: Lancers, to: city}]}
      expect:
        check: {red: {errors: [~will not be back until after this turn]}}
        state: {factions: {red: {units: {r6: {world: redgate, at: base, away_until: 0}, s1: {at: orbit}, s4: {at: zenith}}}}}
    - orders: *redeploy
      expect: {outcomes: {red: [done]}}

- id: raid-base-chances
  rule: tw.raid.chance
  tables: *kit
  state: *border
  orders:
    red:
      - {raid: Greenhome, for: smash and grab, with: Guards}
      - {raid: Greenhome, for: economic disruption, with: Tanks}
      - {raid: Greenhome, for: pd reduction, with: More Tanks}
  expect:
    events:
      - {kind: raid_made, type: smash and grab, chance: {base: 30}}
      - {kind: raid_made, type: economic disruption, chance: {base: 20}}
      - {kind: raid_made, type: pd reduction, chance: {base: 5}}
  then:
    - {}
    - orders:
        red:
          - {raid: Greenhome, for: technology grab, with: Guards}
          - {raid: Greenhome, for: intel, with: Tanks}
          - {raid: Greenhome, for: headhunting, kill: governor, with: More Tanks}
      expect:
        events:
          - {kind: raid_made, type: technology grab, chance: {base: 5}}
          - {kind: raid_made, type: intel, chance: {base: 20}}
          - {kind: raid_made, type: headhunting, chance: {base: 15}}

- id: raid-all-mech
  rule: [tw.raid.chance, tw.raid.return]
  about: A border world and then an interior one. Deep raiders, too, go back to where they set out.
  tables: *kit
  state: *border
  orders:
    red:
      - {raid: Bluegate, for: smash and grab, with: Guards}
      - {raid: Bluefield, for: smash and grab, with: Lancers}
  expect: {events: [{kind: raid_made, world: Bluegate, chance: {before_size: 35}}]}
  then:
    - expect: {events: [{kind: raid_made, world: Bluefield, chance: {before_size: 30}, home: Redgate, back: 4}]}
    - expect: {state: {factions: {red: {units: {r6: {world: redgate, at: port, away_until: 0}}}}}}

- id: raid-size-and-escort
  rule: [tw.raid.chance, tw.raid.force]
  about: Three more battalions add 15, and two squadrons add nothing.
  tables: *kit
  state: *border
  orders: {red: [{raid: Bluegate, for: smash and grab, with: Tanks}]}
  expect: {events: [{kind: raid_made, chance: {total: 35}}]}
  then:
    - {}
    - orders: {red: [{raid: Bluegate, for: smash and grab, with: [Tanks, More Tanks]}]}
      expect: {events: [{kind: raid_made, chance: {total: 50}}]}
    - {}
    - orders: {red: [{raid: Bluegate, for: smash and grab, with: [Tanks, Hawks]}]}
      expect: {events: [{kind: raid_made, chance: {total: 35}}]}

- id: raid-infantry-halve-the-base
  rule: tw.raid.chance
  about: Two battalions of infantry do, and one does not.
  tables: *kit
  state: *border
  orders: {red: [{raid: Bluegate, for: smash and grab, with: Foot}, {raid: Greenhome, for: smash and grab, with: [Pathfinders, Tanks]}]}
  dice: [{purpose: raid, role: red, roll: 1}]
  expect:
    events:
      - {kind: raid_made, world: Bluegate, chance: {before_size: 15}}
      - {kind: raid_made, world: Greenhome, chance: {before_size: 30}}

- id: raid-fails-one-above-its-chance
  rule: tw.raid.chance
  tables: *kit
  state: *border
  orders: {red: [{raid: Bluegate, for: intel, with: Guards}]}
  dice: [{purpose: raid, role: red, roll: 26}]
  expect:
    outcomes: {red: [failed]}
    events: [{kind: raid_made, chance: {total: 25}}]

- id: raid-first-battalion-may-count
  rule: tw.raid.chance
  tables: {units: *troops, ships: *ships, options: {raid_first_counts: true}}
  state: *border
  orders: {red: [{raid: Bluegate, for: smash and grab, with: Tanks}]}
  dice: [{purpose: raid, role: red, roll: 1}]
  expect:
    events: [{kind: raid_made, chance: {total: 40}}]

- id: raid-on-an-ally-can-be-deep
  rule: tw.raid.chance
  about: The victim's own worlds are no base. The order goes on, since the treaty was known.
  tables: *kit
  state:
    treaties: {t: {kind: alliance, parties: [blue, red]}}
    factions:
      red: {units: *raiders}
  orders: {red: [{raid: Bluefield, for: smash and grab, with: Guards}]}
  expect:
    outcomes: {red: [under way]}
  then:
    - expect: {events: [{kind: raid_made, chance: {total: 30}}]}

- id: raid-size-unlimited
  rule: tw.raid.force
  about: Six battalions carry off more, and the bonus stops at five.
  tables: {units: *troops, ships: *ships, options: {raid_size: unlimited}}
  state: *border
  orders: {red: [{raid: Bluegate, for: smash and grab, with: [Lancers, Tanks]}]}
  dice: [{purpose: raid, role: red, roll: 1}]
  expect:
    events: [{kind: raid_made, chance: {total: 50}}]
    ledger: {red: {credits: {tw.raid.smash-and-grab: 600}}}

- id: raid-refusals
  rule: [tw.raid.force, tw.raid.technology, tw.raid.headhunting, tw.raid.framing, tw.raid.return]
  tables: *kit
  state: *border
  orders:
    red:
      - {raid: Bluegate, for: smash and grab, with: [Lancers, Tanks]}
      - {raid: Bluegate, for: economic disruption, with: Hawks}
      - {raid: Redfield, for: smash and grab, with: Guards}
      - {raid: Bluegate, for: smash and grab, with: Guards, at: factory}
      - {raid: Bluegate, for: technology grab, with: Guards}
      - {raid: Bluegate, for: headhunting, with: Guards}
      - {raid: Bluegate, for: smash and grab, with: Guards, kill: leader}
      - {raid: Bluegate, for: headhunting, with: Guards, kill: ambassador}
      - {raid: Bluegate, for: headhunting, with: Guards, kill: ambassador, of: Green Realm}
      - {raid: Bluegate, for: headhunting, with: Guards, kill: leader, of: Red Realm}
      - {raid: Bluegate, for: smash and grab, with: Guards, as: Blue Realm}
      - {raid: Bluegate, for: smash and grab, with: Guards, home: Redhome}
  expect:
    check:
      red:
        errors:
          - A raid lands at most 5 battalions, and this has 6.
          - ~at least one battalion of ground troops
          - ~your own world
          - ~Bluegate has no factory
          - ~Labs are only on home worlds
          - ~Add “kill”
          - ~only for a headhunting raid
          - ~Say whose ambassador
          - ~Green Realm has no embassy on Bluegate
          - ~your own leader
          - ~Pose as someone other
          - ~no farther from the target

- id: raid-failure-is-fought-at-even-odds
  rule: [tw.raid.failure, tw.raid.smash-and-grab]
  about: Only the units at that location fight, and only survivors carry loot.
  tables: *kit
  state:
    factions:
      red: {units: *raiders}
      blue:
        units:
          b1: {name: City Guard, world: bluegate, at: city, battalions: [{type: test mech}]}
          b2: {name: Base Guard, world: bluegate, battalions: [{type: test mech}, {type: test mech}, {type: test mech}, {type: test mech}, {type: test mech}]}
  orders: {red: [{raid: Bluegate, for: smash and grab, with: [Tanks, Pathfinders]}]}
  dice: [{purpose: raid, role: red, roll: 100}, {purpose: raid, role: city, roll: 7}]
  expect:
    outcomes: {red: [failed]}
    events:
      - {kind: battle, to: public, type: raid, round: {odds: "1:1"}, defender: {units: [{name: City Guard}]}}
      - {kind: raid_seen, words: A raid on Bluegate by Red Realm was foiled.}
    ledger: {red: {credits: {tw.raid.smash-and-grab: 200}}}
    state: {factions: {red: {units: {r7: absent, r2: {world: redgate, battalions: [{stars: 1}, {stars: 1}]}}}}}

- id: raid-failure-outnumbered-and-by-surprise
  rule: tw.raid.failure
  tables: *kit
  state: &guarded
    factions:
      red: {units: *raiders}
      blue: {units: {b2: {name: Base Guard, world: bluegate, battalions: [{type: test mech}, {type: test mech}, {type: test mech}]}}}
  orders: {red: [{raid: Bluegate, for: intel, with: Guards, at: base, point: pirate point}]}
  dice: [{purpose: raid, role: red, roll: 100}, {purpose: raid, role: base, roll: 7}, {purpose: pirate point, roll: 100}]
  expect:
    events: [{kind: battle, type: raid, round: {odds: "1:1", modifier: 1}}]

- id: raid-success-meets-no-one
  rule: tw.raid.failure
  tables: *kit
  state: *guarded
  orders: {red: [{raid: Bluegate, for: smash and grab, with: Guards, at: base}]}
  dice: [{purpose: raid, role: red, roll: 1}]
  expect:
    no_events: [{kind: battle}]
    outcomes: {red: [done]}

- id: raid-loot-is-no-more-than-the-treasury
  rule: tw.raid.smash-and-grab
  tables: {units: *troops, ships: *ships, economy: {income_per_head: 0}}
  state:
    factions:
      red: {credits: 5000, units: *raiders}
      blue: {credits: 150}
  orders: {red: [{raid: Bluegate, for: smash and grab, with: Lancers}]}
  dice: [{purpose: raid, role: red, roll: 1}]
  expect:
    ledger: {red: {credits: {tw.raid.smash-and-grab: 150}}, blue: {credits: {closing: 0}}}

- id: raiders-who-stay-cannot-take-the-world
  rule: tw.raid.return
  about: They hold two locations of three, and the world falls only when fresh troops land.
  tables: *kit
  state: *border
  orders: {red: [{stance: [Guards, Tanks], after_raid: stay}, {raid: Bluegate, for: smash and grab, with: Guards, at: port}, {raid: Bluegate, for: smash and grab, with: Tanks}]}
  dice: [{purpose: raid, role: red, roll: 1}]
  expect:
    events: [{kind: raid_made, stays: true}]
    state:
      factions: {red: {units: {r1: {world: bluegate, at: port}, r2: {world: bluegate, at: city}}}}
      hexes: {"500504": {worlds: {bluegate: {owner: blue}}}}
  then:
    - orders: {red: [{assault: Bluegate, with: Guards, at: base}]}
      expect: {state: {hexes: {"500504": {worlds: {bluegate: {owner: blue}}}}}}
    - orders: {red: [{move: Lancers, to: Bluegate}]}
      expect: {state: {hexes: {"500504": {worlds: {bluegate: {owner: red}}}}}}

- id: raiders-may-go-to-another-home
  rule: tw.raid.return
  tables: *kit
  state:
    treaties: {t: {kind: alliance, parties: [green, red]}}
    factions:
      red: {units: *raiders}
  orders: {red: [{raid: Bluegate, for: smash and grab, with: Guards, home: Greenhome}]}
  dice: [{purpose: raid, role: red, roll: 1}]
  expect:
    state: {factions: {red: {units: {r1: {world: greenhome, away_until: 3}}}}}

- id: raiders-whose-home-falls-stay-aboard
  rule: tw.raid.return
  tables: *kit
  state:
    factions:
      red:
        units:
          r1: {name: Guards, world: redgate, battalions: [{type: test mech}]}
          s1: {name: Skiff, world: redgate, hull: {type: boat}}
          s2: {name: Argo, world: redgate, at: zenith, hull: {type: ferry}}
      blue: {units: {b1: {name: Invaders, world: redgate, at: city, battalions: [{type: test mech}]}}}
  orders: {red: [{raid: Bluegate, for: smash and grab, with: Guards}]}
  dice: [{purpose: raid, role: red, roll: 1}]
  expect:
    outcomes: {red: [done]}
  then:
    - orders: {blue: [{deploy: Invaders, to: port}]}
      expect:
        state:
          hexes: {"500506": {worlds: {redgate: {owner: blue}}}}
          factions: {red: {units: {r1: {world: redgate, at: orbit}}}}

- id: raid-from-within-the-system-goes-nowhere
  rule: [tw.raid.return, tw.raid.framing]
  tables: *kit
  state:
    factions:
      red:
        units:
          r1: {name: Guards, world: bluegate, at: nadir, battalions: [{type: test mech}]}
          s1: {name: Skiff, world: bluegate, at: nadir, hull: {type: boat}}
          s2: {name: Argo, world: bluegate, at: nadir, hull: {type: ferry}}
  orders: {red: [{raid: Bluegate, for: smash and grab, with: Guards}, {raid: Bluegate, for: smash and grab, with: Guards, as: Green Realm}]}
  dice: [{purpose: raid, role: red, roll: 1}]
  expect:
    check: {red: {errors: [~no one would be fooled]}}
    state: {factions: {red: {units: {r1: {world: bluegate, at: nadir, away_until: 0}}}}}

- id: raid-economic
  rule: tw.raid.economic
  about: Two squadrons fill slots, and it is no longer all mechs. The cut starts next turn.
  tables: {units: *troops, ships: *ships, raids: {disruption: 50, disruption_turns: 1}, economy: {income_per_head: 0.2}}
  state: *border
  orders: {red: [{raid: Bluegate, for: economic disruption, with: [Guards, Hawks]}]}
  dice: [{purpose: raid, role: red, roll: 1}]
  expect:
    events: [{kind: raid_made, chance: {total: 30}}]
    ledger: {blue: {credits: {tw.turn.income: 2800}}}
  then:
    - expect: {ledger: {blue: {credits: {tw.turn.income: 2600}}}}
    - expect: {ledger: {blue: {credits: {tw.turn.income: 2800}}}}

- id: raid-economic-shames-a-clan-even-if-it-succeeds
  rule: tw.raid.economic
  tables: {units: *troops, ships: *ships, clans: {honor: {defeat: -2}}}
  state:
    factions:
      wolf:
        units:
          w1: {name: Alpha, world: wolfgate, battalions: [{type: test mech}]}
          w2: {name: Skiff, world: wolfgate, hull: {type: boat}}
          w3: {name: Argo, world: wolfgate, at: zenith, hull: {type: ferry}}
  orders: {wolf: [{raid: Beargate, for: economic disruption, with: Alpha}]}
  dice: [{purpose: raid, roll: 1}]
  expect: {outcomes: {wolf: [done]}, ledger: {wolf: {honor: {tw.raid.economic: -2}}}}

- id: raid-pd-reduction
  rule: tw.raid.pd-reduction
  about: Only one of the two squadrons finds a slot.
  tables: *kit
  state:
    hexes: {"500504": {worlds: {bluegate: {pd: 2}}}}
    factions:
      red: {units: *raiders}
  orders: {red: [{raid: Bluegate, for: pd reduction, with: [Lancers, Hawks]}]}
  dice: [{purpose: raid, role: red, roll: 1}]
  expect:
    events:
      - {kind: raid_made, chance: {total: 25}}
      - {kind: raid_suffered, words: ~The planetary defences fell to level 1.}
    no_events: [{kind: pd_fired}]
    state: {hexes: {"500504": {worlds: {bluegate: {pd: 1}}}}}

- id: raid-technology-is-always-deep
  rule: tw.raid.technology
  tables: *kit
  state: *border
  orders: {red: [{raid: Greenhome, for: technology grab, with: Pathfinders}]}
  dice: [{purpose: raid, role: red, roll: 1}]
  expect:
    check: {red: {warnings: [~no chance of success]}}
    outcomes: {red: [failed]}
    events: [{kind: raid_made, chance: {total: 0}}]

- id: raid-technology-copies-a-level
  rule: tw.raid.technology
  about: The victim is not told what was copied.
  tables: *kit
  state:
    works: {labs: {green: {world: greenhome}, red: {world: redhome}}}
    factions:
      red: {units: *raiders}
      green: {tech: {mech: 4}}
  orders: {red: [{raid: Greenhome, for: technology grab, with: Lancers}]}
  dice: [{purpose: raid, role: red, roll: 1}]
  expect:
    events: [{kind: raid_made, words: ~The raiders copied}, {kind: raid_suffered, spoils: {technology: ""}}]
    state: {factions: {red: {tech: {mech: 2}}, green: {tech: {mech: 4}}}}

- id: raid-smash-and-grab-takes-production
  rule: tw.raid.smash-and-grab
  about: The unit needs no berth, and no credits are taken.
  tables: *kit
  state:
    hexes: {"500504": {worlds: {bluegate: {factories: {f: {lines: [{product: heavy mech}]}}}}}}
    works: {batches: [{faction: blue, world: bluegate, factory: f, product: heavy mech, due: 2}]}
    factions:
      red: {units: *raiders}
  orders: {red: [{raid: Bluegate, for: smash and grab, with: Guards}]}
  dice: [{purpose: raid, role: red, roll: 1}]
  expect:
    ledger: {red: {credits: {tw.raid.smash-and-grab: absent}, battalions: {tw.raid.smash-and-grab: 1}}}
    events: [{kind: raid_suffered, words: "~taken from the production lines: 1 heavy mech"}]
    state: {factions: {red: {units: {$has: [{world: redgate, at: port, away_until: 3, battalions: [{type: heavy mech}]}]}}, blue: {units: {$count: 0}}}}

- id: raid-intel-takes-two-rolls
  rule: tw.raid.intel
  tables: *kit
  state: &papers
    treaties: {t: {kind: trade, parties: [blue, green], secret: true, signed_at: [bluegate]}}
    factions:
      red: {units: *raiders}
  orders: {red: [{raid: Bluegate, for: intel, with: Guards}]}
  dice: [{purpose: raid, role: red, roll: 1}, {purpose: papers, roll: 40}]
  expect:
    events:
      - {kind: raid_made, words: ~The raiders found a secret trade agreement between Blue Realm and Green Realm.}
      - {kind: raid_suffered, spoils: {papers: [], search: null}}

- id: raid-intel-finds-nothing
  rule: tw.raid.intel
  tables: *kit
  state: *papers
  orders: {red: [{raid: Bluegate, for: intel, with: Guards}]}
  dice: [{purpose: raid, role: red, roll: 1}, {purpose: papers, roll: 41}]
  expect:
    events: [{kind: raid_made, success: true, words: ~No secret deals came to light.}]

- id: raid-intel-base-only
  rule: tw.raid.intel
  tables: {units: *troops, ships: *ships, options: {intel_raid: base only}}
  state: *papers
  orders: {red: [{raid: Bluegate, for: intel, with: Guards}]}
  dice: [{purpose: raid, role: red, roll: 1}]
  expect:
    events: [{kind: raid_made, chance: {base: 20}, spoils: {search: null, papers: {$count: 1}}}]

- id: raid-intel-papers-only
  rule: tw.raid.intel
  tables: {units: *troops, ships: *ships, options: {intel_raid: papers only}}
  state: *papers
  orders: {red: [{raid: Bluegate, for: intel, with: Guards}]}
  dice: [{purpose: raid, role: red, roll: 1}]
  expect:
    events: [{kind: raid_made, chance: {base: 40}, spoils: {search: null, papers: {$count: 1}}}]

- id: raid-absent-leader
  rule: tw.raid.headhunting
  tables: *kit
  state:
    factions:
      red: {units: *raiders}
      blue: {leader: {name: The Prince, world: bluehome}}
  orders: {red: [{raid: Bluegate, for: headhunting, with: [Guards, Lancers], kill: leader}]}
  expect:
    events: [{kind: raid_made, success: false, roll: null}]
    state: {factions: {blue: {leader: {name: The Prince}}}}

- id: raid-kills-a-leader
  rule: tw.raid.headhunting
  tables: *kit
  state:
    factions:
      red: {units: *raiders}
      blue: {leader: {name: The Prince, world: bluegate}}
  orders: {red: [{raid: Bluegate, for: headhunting, with: [Guards, Hawks], kill: leader}]}
  dice: [{purpose: raid, role: red, roll: 1}]
  expect:
    events: [{kind: raid_made, chance: {total: 25}}, {kind: leader_died, to: public}]
    state: {factions: {blue: {leader: null, mourning_until: 4}}}

- id: raid-kills-a-general-and-a-governor
  rule: tw.raid.headhunting
  about: There is no general at the port.
  tables: *kit
  state: *guarded
  orders: {red: [{raid: Bluegate, for: headhunting, with: Guards, kill: general, at: base}, {raid: Bluegate, for: headhunting, with: Tanks, kill: general, at: port}, {raid: Bluegate, for: headhunting, with: Lancers, kill: governor}]}
  dice: [{purpose: raid, role: red, roll: 1}]
  expect:
    outcomes: {red: [done, failed, done]}
    events:
      - {kind: raid_suffered, to: blue, words: ~The general of Base Guard was killed.}
      - {kind: raid_suffered, to: blue, words: ~The governor of Bluegate was killed.}
    state: {factions: {blue: {units: {b2: {no_general_until: 3}}}}}

- id: raid-kills-an-ambassador
  rule: tw.raid.headhunting
  tables: *kit
  state: *border
  orders: {red: [{raid: Greenhome, for: headhunting, with: Guards, kill: ambassador, of: Blue Realm}]}
  dice: [{purpose: raid, role: red, roll: 1}]
  expect:
    events: [{kind: raid_suffered, to: blue, words: ~The ambassador of Blue Realm was killed.}]

- id: raid-on-a-partner-is-resisted
  rule: tw.raid.ally
  tables: *kit
  state: &partners
    treaties: {t: {kind: non-aggression, parties: [blue, red]}}
    factions:
      red: {units: *raiders}
      blue: {units: {b2: {name: Base Guard, world: bluegate, battalions: [{type: test mech}]}}}
  orders: {red: [{raid: Bluegate, for: smash and grab, with: Guards, at: base}]}
  dice: [{purpose: raid, role: red, roll: 100}, {purpose: raid, role: base, roll: 7}]
  expect:
    check: {red: {warnings: [~may end it]}}
    events: [{kind: battle, type: raid}]
    state: {treaties: {$count: 1}}

- id: raid-on-a-partner-is-let-pass
  rule: tw.raid.ally
  tables: *kit
  state: *partners
  orders: {red: [{raid: Bluegate, for: smash and grab, with: Guards, at: base}]}
  dice: [{purpose: raid, role: red, roll: 100}]
  standing: {blue: {partner_raid: let pass}}
  expect:
    outcomes: {red: [done]}
    no_events: [{kind: battle}]
    events: [{kind: raid_suffered, words: ~let it pass. 100 credits were taken.}]
    state: {treaties: {$count: 1}}

- id: raid-on-a-partner-ends-the-treaty
  rule: tw.raid.ally
  tables: *kit
  state: *partners
  orders: {red: [{raid: Bluegate, for: smash and grab, with: Guards}]}
  dice: [{purpose: raid, role: red, roll: 100}]
  standing: {blue: {partner_raid: end treaty}}
  expect:
    state: {treaties: {$count: 0}}

- id: raid-on-a-partner-under-cover
  rule: [tw.raid.ally, tw.raid.framing]
  tables: *kit
  state: *partners
  orders: {red: [{raid: Bluegate, for: smash and grab, with: Guards, as: Green Realm}]}
  dice: [{purpose: raid, role: red, roll: 1}]
  standing: {blue: {partner_raid: end treaty}}
  expect:
    state: {treaties: {$count: 1}}
    events: [{kind: raid_suffered, factions: [green, blue]}]

- id: raid-is-called-off-by-a-new-treaty
  rule: tw.raid.ally
  tables: *kit
  state: *border
  orders:
    red:
      - {raid: Bluefield, for: intel, with: Guards}
      - {raid: Bluefield, for: smash and grab, with: Tanks, despite_treaty: yes}
  then:
    - orders: {red: [{treaty: Blue Realm, kind: non-aggression}], blue: [{treaty: Red Realm, kind: non-aggression}]}
      expect:
        events:
          - {kind: whereabouts, hitch: treaty, words: ~back at Redgate at the end of turn 4}
          - {kind: raid_made, type: smash and grab}
        no_events: [{kind: raid_made, type: intel}]

- id: raid-cover-holds-on-success
  rule: tw.raid.framing
  tables: *kit
  state: *border
  orders: {red: [{raid: Bluegate, for: smash and grab, with: Guards, as: The Corsairs}]}
  dice: [{purpose: raid, role: red, roll: 1}]
  expect:
    events: [{kind: raid_seen, to: public, words: The Corsairs raided Bluegate.}]
    check: {red: {budget: {credits: {asked: 0}}}}

- id: raid-cover-is-blown
  rule: tw.raid.framing
  tables: &even {units: *troops, ships: *ships, raids: {exposure: 50}}
  state: *border
  orders: {red: [{raid: Bluegate, for: smash and grab, with: Guards, as: Green Realm}]}
  dice: [{purpose: raid, role: red, roll: 100}, {purpose: cover, roll: 50}]
  expect:
    events: [{kind: raid_seen, words: A raid on Bluegate by Red Realm was foiled. The raiders had posed as Green Realm.}]

- id: raid-cover-survives-a-fight
  rule: tw.raid.framing
  tables: *even
  state: *guarded
  orders: {red: [{raid: Bluegate, for: smash and grab, with: Guards, as: Green Realm, at: base}]}
  dice: [{purpose: raid, role: red, roll: 100}, {purpose: cover, roll: 51}, {purpose: raid, role: base, roll: 7}]
  expect:
    events:
      - {kind: battle, factions: [green, blue]}
      - {kind: raid_made, words: ~Your cover held}
    no_events: [{to: public, words: ~Red Realm}, {to: blue, words: ~Red Realm}, {to: public, words: ~Guards}]

- id: raid-cover-is-dropped-by-those-who-stay
  rule: tw.raid.framing
  tables: *kit
  state: *border
  orders: {red: [{raid: Bluegate, for: smash and grab, with: Guards, as: Green Realm}]}
  dice: [{purpose: raid, role: red, roll: 1}]
  standing: {red: {after_raid: stay}}
  expect:
    events: [{kind: raid_seen, factions: [red, blue], unmasked: green}]

- id: pirate-raid-shows-only-the-loss
  rule: tw.pirate.secrecy
  tables: *kit
  state: &pirates {factions: {red: {kind: pirate, units: *raiders}}}
  orders: {red: [{raid: Bluegate, for: smash and grab, with: Guards}]}
  dice: [{purpose: raid, role: red, roll: 1}]
  expect:
    events: [{kind: raid_suffered, words: The raid on Bluegate by Pirates was a smash and grab. 100 credits were taken.}]
    no_events: [{to: public, words: ~Red Realm}, {to: blue, words: ~Red Realm}]

- id: pirate-raid-with-a-calling-card
  rule: tw.pirate.secrecy
  tables: *kit
  state: *pirates
  orders: {red: [{raid: Bluegate, for: smash and grab, with: Guards}]}
  dice: [{purpose: raid, role: red, roll: 1}]
  standing: {red: {calling_card: yes}}
  expect:
    events: [{kind: raid_seen, factions: [red, blue]}]

- id: pirate-raid-that-is-foiled
  rule: tw.pirate.secrecy
  tables: *kit
  state: *pirates
  orders: {red: [{raid: Bluegate, for: smash and grab, with: Guards}]}
  dice: [{purpose: raid, role: red, roll: 100}]
  expect:
    events: [{kind: raid_seen, factions: [red, blue], unmasked: null}]

- id: pirate-and-civilian-traffic-is-not-reported
  rule: tw.pirate.secrecy
  tables: *kit
  state: *pirates
  orders: {red: [{move: [Hawks, Ox], to: Bluegate, at: orbit}, {transport: Tanks, to: Redhome}]}
  expect:
    outcomes: {red: [done, done]}
    views: {blue: {own: {sightings: []}}}
    no_events: [{to: blue}, {to: public, words: ~Red Realm}]
