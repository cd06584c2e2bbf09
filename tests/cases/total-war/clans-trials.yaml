# A green second-line heavy mech cluster has 62 HP, 31.25 damage, an attack value of 62.25 and 4 soak.
- id: clan-trial-for-an-enclave
  rule: [tw.clan.batchall, tw.clan.possession, tw.clan.honor]
  about: The defender declares its force. It loses, and leaves; the people's loyalty is untouched.
  state:
    factions: &armies
      wolf: &wolf
        units:
          w1: {name: Alpha Galaxy, world: wolfgate, battalions: [&heavy {type: heavy mech, make: second line}, *heavy, *heavy]}
          w2: {name: Den, world: wolfgate, hull: {type: overlord}}
          w3: {name: Trail, world: wolfgate, hull: {type: merchant}}
      bear:
        units:
          b1: {name: Bear Guards, world: beargate, battalions: [*heavy, *heavy]}
          b2: {name: Claw, world: beargate, at: zenith, hull: {type: avenger}}
  orders: &enclave {wolf: [{challenge: Beargate, with: Alpha Galaxy}]}
  dice: &win [{purpose: trial, roll: 12}]
  expect:
    outcomes: {wolf: [done]}
    events:
      - {kind: batchall_issued, to: public, prize: the enclave of Beargate}
      - {kind: batchall_answered, to: public, site: surface, defence: [{name: Bear Guards, what: 2 second line heavy mech}]}
      - {kind: battle, type: trial, round: {odds: "1:1", modifier: 2, score: 14}}
    no_events: [{kind: battle, type: space}]
    state:
      hexes: {"500494": {worlds: {beargate: {owner: wolf, loyalty: content}}}}
      factions:
        wolf: {honor: 51, units: {w1: {world: beargate, at: port}}, heritage: {batchalls: []}}
        bear: {honor: 48, units: {b1: {world: bearhome, away_until: 3}, b2: {world: bearhome}}}

- id: clan-trial-lost-by-the-ilkhan
  rule: [tw.clan.batchall, tw.clan.ilkhan]
  state: {factions: *armies, council: {ilkhan: wolf}}
  orders: *enclave
  standing: {wolf: {batchall_bid: match}}
  dice: &lose [{purpose: trial, roll: 3}]
  expect:
    outcomes: {wolf: [failed, done]}
    events:
      - {kind: batchall_answered, bid: [{what: 2 second line heavy mech}]}
      - {kind: battle, round: {modifier: 0}}
    state:
      hexes: {"500494": {worlds: {beargate: {owner: bear}}}}
      factions: {wolf: {honor: 47, units: {w1: {world: wolfgate, away_until: 3}}}, bear: {honor: 51}}

- id: clan-trial-won-against-the-odds
  rule: [tw.clan.honor, tw.clan.ilkhan]
  state: {factions: *armies, council: {ilkhan: wolf}}
  orders: *enclave
  standing: {wolf: {batchall_bid: least}}
  dice: [{purpose: trial, roll: 15}]
  expect:
    ledger: {wolf: {honor: {tw.clan.honor: 2, tw.clan.ilkhan: 1}}}

- id: clan-counter-prize
  rule: tw.clan.batchall
  state: {factions: *armies}
  orders: *enclave
  standing: {wolf: {batchall_bid: match}, bear: {batchall_prize: yes}}
  dice: *lose
  expect:
    ledger: {bear: {honor: {tw.clan.batchall: -1, closing: 50}}}
    state:
      hexes: {"500496": {worlds: {wolfgate: {owner: bear}}}}
      factions: {wolf: {units: {w1: {world: wolfhome}}}}

- id: clan-hidden-defence
  rule: tw.clan.possession
  about: The challenger cannot match a force that it does not know, so it bids all.
  state: {factions: *armies}
  orders: *enclave
  standing: {wolf: {batchall_bid: match}, bear: {disclose_defence: no}}
  dice: *win
  expect:
    events: [{kind: batchall_answered, defence: null, bid: [{what: 3 second line heavy mech}]}]
    ledger: {bear: {honor: {tw.clan.possession: -2}}}

- id: clan-trial-in-space
  rule: tw.clan.batchall
  state: {factions: *armies}
  orders: *enclave
  standing: {bear: {batchall_site: space}}
  expect:
    events:
      - {kind: batchall_answered, site: space, defence: [{name: Claw}], bid: {$has: [{name: Den}]}}
      - {kind: battle, type: trial, at: orbit}

- id: clan-preemptive
  rule: tw.clan.preemptive
  about: The attacker names the site and its bid. The defender matches it in secret, and can ask no prize.
  state: {factions: *armies}
  orders: {wolf: [{challenge: Beargate, with: Alpha Galaxy, preemptive: yes}]}
  standing: {wolf: {batchall_bid: least}, bear: {batchall_site: space, batchall_prize: yes, batchall_defence: match}}
  dice: *lose
  expect:
    events:
      - {kind: batchall_answered, site: surface, defence: null, counter_prize: ""}
      - {kind: battle, defender: {units: [{what: 1 second line heavy mech}]}}
    ledger: {wolf: {honor: {tw.clan.preemptive: -1}}, bear: {honor: {closing: 51}}}

- id: clan-preemptive-site-needs-defenders
  rule: tw.clan.preemptive
  about: Naming space does not get past a garrison that has no ships.
  state: {factions: {wolf: *wolf, bear: {units: {b1: {name: Bear Guards, world: beargate, battalions: [*heavy]}}}}}
  orders: {wolf: [{challenge: Beargate, with: Alpha Galaxy, preemptive: yes, site: space}]}
  expect:
    events: [{kind: batchall_answered, site: surface}, {kind: trial_decided, fought: true}]

- id: clan-trial-conceded
  rule: tw.clan.batchall
  state: {factions: *armies}
  orders: *enclave
  standing: {bear: {batchall_defence: none}}
  expect:
    events: [{kind: trial_decided, to: public, winner: wolf, fought: false, paid: true}]
    state: {factions: {wolf: {honor: 50}, bear: {honor: 50}}}

- id: clan-trial-for-a-unit
  rule: tw.clan.possession
  state: {factions: *armies}
  orders: {wolf: [{challenge: Beargate, for: unit, unit: claw, with: Alpha Galaxy}]}
  dice: *win
  expect:
    check: {wolf: {warnings: ["~have not seen"]}}
    state:
      hexes: {"500494": {worlds: {beargate: {owner: bear}}}}
      factions:
        wolf: {units: {$has: [{name: Claw, world: wolfgate}]}}
        bear: {units: {b2: absent}}

- id: clan-trial-for-a-unit-that-is-not-there
  rule: tw.clan.possession
  state: {factions: *armies}
  orders: {wolf: [{challenge: Beargate, for: unit, unit: Leviathan, with: Alpha Galaxy}]}
  expect:
    outcomes: {wolf: [failed]}
    no_events: [{kind: batchall_issued}]
    state: {factions: {wolf: {honor: 50, units: {w1: {world: wolfgate}}}}}

- id: clan-batchall-next-turn
  rule: tw.clan.batchall
  about: The challenger waits under safe conduct, and the defender has a turn to answer.
  tables: {options: {batchall: next turn}}
  state: {factions: *armies}
  orders: *enclave
  expect:
    outcomes: {wolf: [under way]}
    events: [{kind: batchall_issued, to: public, turn: 3}]
    no_events: [{kind: battle}]
    views: {bear: {own: {heritage: {batchalls: []}}}}
  then:
    - orders: {wolf: [{move: Alpha Galaxy, to: Wolfgate}]}
      standing: {bear: {batchall_defence: least}}
      dice: *win
      expect:
        check: {wolf: {errors: ["~must stay to fight"]}}
        events: [{kind: batchall_answered, defence: [{what: 1 second line heavy mech}]}]
        no_events: [{kind: battle, type: space}]
        state: {hexes: {"500494": {worlds: {beargate: {owner: wolf}}}}, factions: {wolf: {heritage: {batchalls: []}}}}

- id: clan-batchall-keeps-its-ships
  rule: tw.clan.batchall
  about: Another force cannot borrow the challenger's ships, and is told why.
  tables: {options: {batchall: next turn}}
  state:
    factions:
      wolf:
        heritage: {batchalls: [{world: beargate, defender: bear, stake: enclave, units: [w1, w2, w3]}]}
        units:
          w1: {name: Alpha Galaxy, world: beargate, at: zenith, battalions: [*heavy, *heavy, *heavy]}
          w2: {name: Den, world: beargate, at: zenith, hull: {type: overlord}}
          w3: {name: Trail, world: beargate, at: zenith, hull: {type: merchant}}
          w4: {name: Stray, world: beargate, at: nadir, hull: {type: union}}
  orders: {wolf: [{move: Stray, to: Wolfgate}]}
  expect:
    check: {wolf: {errors: ["~Den and Trail must stay to fight"]}}

- id: clan-challenge-refusals
  rule: [tw.clan.batchall, tw.clan.bloodnames]
  state: {factions: {wolf: *wolf, bear: {bloodnames: 0}}}
  orders:
    wolf:
      - {challenge: Bluehome, with: Alpha Galaxy}
      - {challenge: Wolfhome, with: Alpha Galaxy}
      - {challenge: Beargate, for: bloodname, with: Alpha Galaxy}
      - {challenge: Bearhome, for: bloodname, with: Alpha Galaxy}
      - {challenge: Beargate, site: space, with: Alpha Galaxy}
      - {challenge: Beargate, for: unit, with: Alpha Galaxy}
    red: [{challenge: Beargate, with: Anyone}]
  expect:
    check:
      wolf: {errors: ["~No Clan owns", "~your own world", "~on the home world", "~no bloodname left", "~chooses the site", "~that needs it"]}
      red: {errors: ["~Only a Clan"]}

- id: clan-trial-for-a-bloodname
  rule: tw.clan.bloodnames
  about: It is fought at the repository, which a capital does not bar, and the winner leaves.
  state:
    hexes: &next-door {"500492": {worlds: {bearhome: {links: [wolfgate]}}}}
    factions: &siege
      wolf: *wolf
      bear: {units: {b1: {name: Bear Guards, world: bearhome, battalions: [*heavy, *heavy]}}}
  orders: {wolf: [{challenge: Bearhome, for: bloodname, with: Alpha Galaxy}]}
  dice: *win
  expect:
    events: [{kind: battle, at: repository}]
    views: {public: {factions: {wolf: {bloodnames: 7, honor: 52}, bear: {bloodnames: 5}}}}
    state: {factions: {wolf: {units: {w1: {world: wolfgate, away_until: 3}}}}}

- id: clan-capital-turns-back-a-trial
  rule: tw.clan.capital
  state: {hexes: *next-door, factions: *siege}
  orders: &capital {wolf: [{challenge: Bearhome, with: Alpha Galaxy}]}
  expect: &turned-back
    check: {wolf: {warnings: ["~lose 10 honor"]}}
    outcomes: {wolf: [failed]}
    no_events: [{kind: battle}]
    state: {council: {strayed: {wolf: 2}}, factions: {wolf: {honor: 40, units: {w1: {world: wolfgate}}}}}

- id: clan-capital-turns-back-an-enemy
  rule: [tw.clan.capital, tw.clan.enemy]
  state: {hexes: *next-door, factions: *siege, council: {enemies: {wolf: bear}}}
  orders: {wolf: [{assault: Bearhome, with: Alpha Galaxy}]}
  expect: *turned-back

- id: clan-capital-turns-back-a-raid
  rule: [tw.clan.capital, tw.raid.clan]
  state: {hexes: *next-door, factions: *siege}
  orders: {wolf: [{raid: Bearhome, for: smash and grab, with: Alpha Galaxy}]}
  expect: *turned-back

- id: clan-absorbed
  rule: [tw.clan.absorption, tw.clan.capital]
  about: The absorber is held to its bid. With the capital it wins everything.
  state: {hexes: *next-door, factions: *siege, council: {sentences: {bear: {turn: 1, absorber: wolf, bid: 70}}}}
  orders: *capital
  dice: *win
  expect:
    events: [{kind: batchall_answered, bid: [{what: 2 second line heavy mech}]}, {kind: clan_ended, absorber: wolf}]
    state:
      hexes: {"500494": {worlds: {beargate: {owner: wolf}}}, "500492": {worlds: {bearhome: {owner: wolf}}}}
      factions:
        wolf: {honor: 51, bloodnames: 12, units: {$has: [{name: Bear Guards}]}}
        bear: {credits: 0, units: {$count: 0}}

- id: clan-annihilation-needs-no-batchall
  rule: [tw.clan.annihilation, tw.clan.capital]
  state: {hexes: *next-door, factions: *siege, council: {sentences: {bear: {turn: 1}}}}
  orders: {wolf: [{assault: Bearhome, with: Alpha Galaxy}]}
  expect:
    state: {factions: {wolf: {honor: 50, units: {w1: {world: bearhome, at: port}}}}}

- id: clan-assault-without-a-batchall
  rule: [tw.clan.batchall, tw.clan.honor]
  about: It costs honor once, however long it lasts.
  state: {factions: {wolf: *wolf}}
  orders: &assault {wolf: [{assault: Beargate, with: Alpha Galaxy}]}
  expect:
    check: {wolf: {warnings: ["~costs 5 honor"]}}
    state: &strayed {council: {strayed: {wolf: 2}}, factions: {wolf: {honor: 45}}}
  then:
    - expect: {state: *strayed}

- id: clan-enemy-needs-no-batchall
  rule: tw.clan.enemy
  about: The Clan that was named has the right too.
  state: {factions: {wolf: *wolf}, council: {enemies: {bear: wolf}}}
  orders: *assault
  expect: &free
    check: {wolf: {warnings: []}}
    state: {factions: {wolf: {honor: 50, units: {w1: {world: beargate}}}}}

- id: clan-old-enemy-keeps-the-right
  rule: tw.clan.enemy
  state: {factions: {wolf: *wolf}, council: {old_enemies: {bear: [wolf]}}}
  orders: *assault
  expect: *free

- id: clan-that-changed-enemies-does-not
  rule: tw.clan.enemy
  state: {factions: {wolf: *wolf}, council: {old_enemies: {wolf: [bear]}}}
  orders: *assault
  expect: {state: *strayed}

- id: clan-front-line-holds-without-an-ilkhan
  rule: tw.clan.ilkhan-vote
  state:
    council: {election: 4, enemies: {wolf: bear}}
    factions:
      wolf:
        units:
          w1: {name: Alpha Galaxy, world: wolfgate, battalions: [{type: heavy mech, make: front line}]}
          w2: {name: Den, world: wolfgate, hull: {type: overlord}}
          w3: {name: Trail, world: wolfgate, hull: {type: merchant}}
          w4: {name: Garrison, world: wolfgate, battalions: [*heavy]}
  orders:
    wolf:
      - {assault: Beargate, with: Alpha Galaxy}
      - {challenge: Beargate, with: Alpha Galaxy}
      - {move: Alpha Galaxy, to: Wolfhome}
      - {deploy: Alpha Galaxy, to: city}
      - {assault: Beargate, with: Garrison}
  expect:
    outcomes: {wolf: [refused, refused, refused, done, under way]}

- id: clan-raid-costs-honor
  rule: tw.raid.clan
  state: {factions: {wolf: *wolf}}
  orders:
    wolf:
      - {raid: Beargate, for: smash and grab, with: Alpha Galaxy, as: Red Realm}
      - {raid: Beargate, for: smash and grab, with: Alpha Galaxy}
  dice: [{purpose: raid, roll: 1}]
  expect:
    outcomes: {wolf: [refused, done]}
    ledger: {wolf: {honor: {tw.raid.clan: -1, closing: 49}}}

- id: clan-economic-raid-on-an-enemy
  rule: [tw.raid.clan, tw.clan.enemy]
  about: No batchall is owed, but the tactic counts as a defeat even when it works.
  state: {factions: {wolf: *wolf}, council: {enemies: {wolf: bear}}}
  orders: {wolf: [{raid: Beargate, for: economic disruption, with: Alpha Galaxy}]}
  dice: [{purpose: raid, roll: 1}]
  expect:
    ledger: {wolf: {honor: {tw.raid.economic: -2, closing: 48}}}

- id: clan-salvage
  rule: [tw.clan.salvage, tw.clan.honor]
  about: Only the regiment of three yields any. No batchall is owed to the Inner Sphere.
  state: &invading
    hexes: {"500502": {worlds: {bluefield: {links: [wolfgate]}}}}
    factions:
      wolf: *wolf
      blue:
        units:
          l1: {name: Lancers, world: bluefield, at: port, battalions: [{type: heavy mech}, {type: light mech}, {type: heavy vehicle}]}
          l2: {name: Militia, world: bluefield, at: port, battalions: [{type: standard infantry}, {type: standard infantry}]}
  orders: &invasion {wolf: [{assault: Bluefield, with: Alpha Galaxy}]}
  dice: &rout [{purpose: assault, roll: 20}]
  expect:
    questions: {salvage-l1: {default: "27"}, salvage-l2: absent}
    state: {factions: {wolf: {salvage: 27, honor: 51}}}

- id: clan-salvage-set-by-the-gm
  rule: tw.clan.salvage
  state: *invading
  orders: *invasion
  dice: *rout
  gm: {salvage-l1: "80"}
  expect:
    events: [{kind: clan_salvage, to: wolf, points: 80}]
    state: {factions: {wolf: {salvage: 80}}}

- id: clan-engagement-lost
  rule: tw.clan.honor
  state: *invading
  orders: *invasion
  dice: [{purpose: assault, roll: -5}]
  expect:
    state: {factions: {wolf: {honor: 48}}}

- id: clan-ares-breach
  rule: tw.clan.honor
  about: The breach costs 10, and holding the point earns 1.
  state:
    factions:
      wolf: {units: {w1: {name: Fang, world: wolfgate, at: zenith, hull: {type: achilles}}}}
      red: {units: {r1: {name: Trader, world: wolfgate, at: zenith, hull: {type: merchant}}}}
  standing: {wolf: {fire_on_jumpships: yes}}
  dice: [{purpose: space, roll: 2}]
  expect:
    state: {factions: {wolf: {honor: 41}}}

- id: refusal-odds
  rule: tw.clan.refusal
  about: Ten votes to five set four clusters against two. The lost trial leaves the decision standing.
  state:
    council:
      election: 4
      decisions:
        depose-wolf: {business: depose, clan: wolf, turn: 1, ayes: [bear, a, b, c, d, e, f, g, h, i], noes: [wolf, j, k, l, m]}
    factions:
      wolf: &pair {units: {w1: {name: Alpha Galaxy, world: wolfgate, battalions: [*heavy, *heavy]}}}
      bear: &five {units: {b1: {name: Bear Guards, world: bearhome, battalions: [*heavy, *heavy, *heavy, *heavy, *heavy]}}}
      a: &clan {name: A Lesser Clan, colour: "#111111", kind: clan, honor: 30}
      b: *clan
      c: *clan
      d: *clan
      e: *clan
      f: *clan
      g: *clan
      h: *clan
      i: *clan
      j: *clan
      k: *clan
      l: *clan
      m: *clan
  orders: &contest {wolf: [{contest: depose-wolf, with: Alpha Galaxy}]}
  dice: *lose
  expect:
    outcomes: {wolf: [failed]}
    events: [{kind: trial_of_refusal, to: public, multiple: 2, limit: 249, defence: [{what: 4 second line heavy mech}]}]
    state: {council: {ilkhan: null}, factions: {bear: {honor: 51, units: {b1: {world: bearhome}}}}}

- id: clan-refusal-reverses-a-decision
  rule: tw.clan.refusal
  about: The lowest bid fights. A lone challenger who did not vote counts as one dissenter.
  state: &deposed
    council:
      election: 4
      decisions: {depose-wolf: {business: depose, clan: wolf, turn: 1, ayes: [bear, green]}}
    factions:
      wolf: *pair
      bear: *five
      green: {kind: clan, honor: 40, units: {g1: {name: Adders, world: greenhome, battalions: [*heavy, *heavy, *heavy]}}}
  orders: *contest
  standing: {bear: {trial_bid: 75%}, green: {trial_bid: 50%}}
  dice: *win
  expect:
    events: [{kind: trial_of_refusal, to: public, champion: green, defence: [{what: 2 second line heavy mech}], won: true}]
    state: {council: {ilkhan: wolf, election: 0}}
  then:
    - orders: {bear: [{contest: depose-wolf, with: Bear Guards}, {propose: depose}]}
      expect:
        check: {bear: {errors: ["~not a decision of last turn", "~has overturned"]}}

- id: clan-refusal-with-no-bid
  rule: tw.clan.refusal
  state: *deposed
  orders: {wolf: [{contest: depose-wolf, with: Alpha Galaxy}], bear: [{contest: depose-wolf, with: Bear Guards}]}
  gm: {champion-depose-wolf-wolf: green}
  expect:
    check: {bear: {errors: ["~the way that you voted"]}}
    questions: {champion-depose-wolf-wolf: {default: bear}}
    events: [{kind: trial_of_refusal, champion: green, bid: 0}]

- id: clan-refusal-lifts-annihilation
  rule: [tw.clan.refusal, tw.clan.annihilation, tw.clan.absorption]
  about: An annihilation can be contested, and an absorption cannot.
  state:
    council:
      dezgra: [wolf]
      sentences: {wolf: {turn: 1}}
      decisions:
        annihilate-wolf: {business: annihilate, clan: wolf, turn: 1, ayes: [bear]}
        absorb-wolf: {business: absorb, clan: wolf, turn: 1, ayes: [bear]}
    factions: {wolf: *pair, bear: *five}
  orders: {wolf: [{contest: annihilate-wolf, with: Alpha Galaxy}, {contest: absorb-wolf, with: Alpha Galaxy}]}
  dice: *win
  expect:
    outcomes: {wolf: [done, refused]}
    state: {council: {sentences: {$count: 0}, dezgra: []}}

- id: clan-ilkhan-dies-in-a-trial
  rule: [tw.clan.ilkhan, tw.clan.ilkhan-vote]
  state:
    council: {ilkhan: bear}
    factions:
      wolf: *wolf
      bear:
        leader: {name: Khan Tseng, world: beargate, unit: b1}
        units: {b1: {name: Bear Guards, world: beargate, battalions: [*heavy]}}
  orders: *enclave
  dice: [{purpose: trial, roll: 16}]
  expect:
    state: {council: {ilkhan: null, election: 4, unseated: null}, factions: {bear: {honor: 47}}}

- id: clan-trial-with-no-technology-to-win
  rule: tw.clan.possession
  state: {hexes: *next-door, factions: *siege}
  orders: &technology {wolf: [{challenge: Bearhome, for: technology, with: Alpha Galaxy}]}
  dice: *win
  expect:
    events: [{kind: trial_decided, to: public, winner: wolf, paid: false}]

- id: clan-trial-for-a-technology
  rule: tw.clan.possession
  about: Only the two Clans learn what it was.
  state:
    hexes: *next-door
    works: {labs: {wolf: {world: wolfhome}, bear: {world: bearhome}}}
    factions: {wolf: *wolf, bear: {tech: {mech: 2}}}
  orders: *technology
  expect:
    events: [{kind: trial_technology, to: wolf}, {kind: trial_decided, to: public, paid: true}]
    no_events: [{kind: trial_technology, to: public}]
    state: {factions: {wolf: {tech: {mech: 2}}}}
