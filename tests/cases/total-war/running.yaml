- id: income-follows-population
  rule: tw.turn.income
  about: Each world pays a fifth of its population.
  expect:
    ledger: {red: {credits: {tw.turn.income: 2800, closing: 2800}}}

- id: income-is-rounded-down-and-spendable-at-once
  rule: tw.turn.income
  state:
    treaties: {t: {kind: trade, parties: [red, green]}}
    hexes: {"498505": {worlds: {greenhome: {population: 504}}}}
  orders: {green: [{invest: 100, with: Red Realm}]}
  expect:
    outcomes: {green: [done]}
    ledger: {green: {credits: {tw.turn.income: 100, closing: 0}}}

- id: factions-of-every-kind-play
  rule: tw.game.factions
  about: A faction needs only a name and a colour, and one with nothing can still make a deal.
  state:
    factions:
      hounds: {name: Kell Hounds, colour: "#AA0000", kind: mercenary}
      band: {name: Belt Pirates, colour: "#222222", kind: pirate}
      new: {name: Newcomers, colour: "#222299"}
  orders: {hounds: [{deal: Red Realm, charge: 700}], red: [{deal: Kell Hounds, pay: 700}]}
  expect:
    state: {factions: {hounds: {credits: 700}, band: {kind: pirate}, new: {kind: periphery realm}}}

- id: factions-star-league-factory-is-a-find
  rule: tw.game.factions
  gm: {find-redfield: Heavy Mechs, find-redgate: union, find-redhome: death ray}
  expect:
    events: [{kind: factory_unearthed, to: public, world: Redfield}]
    questions: {find-redgate: {fault: ~battalion or squadron}, find-redhome: {fault: ~not a type}}
    state:
      hexes:
        "500508": {worlds: {redfield: {factories: {$has: [{size: 1, lines: [{product: heavy mech, make: star league}]}]}}}}
        "500506": {worlds: {redgate: {factories: {$count: 0}}}}

- id: orders-faulty-one-is-dropped
  rule: tw.game.orders
  orders: {red: [{treaty: Blue Realm, kind: trade}, {treaty: Gren Realm, kind: trade}, {conquer: all}]}
  expect:
    outcomes: {red: [under way, refused, refused]}
    questions: {order-red-1: absent, order-red-2: {default: drop, text: "~treaty: Gren Realm; kind: trade"}}

- id: orders-gm-corrects-a-faulty-one
  rule: tw.game.orders
  about: A correction must be legal, and never replaces an order that was.
  state:
    factions:
      red:
        units:
          r1: {name: Red Guards, world: redhome, battalions: [{type: heavy mech}]}
          r2: {name: Red Lancers, world: redhome, battalions: [{type: heavy mech}]}
  orders:
    red:
      - {treaty: Blue Realm, kind: trade}
      - {treaty: Gren Realm, kind: trade}
      - {stance: my troops, withdraw_below: 40%}
      - {renounce: Blu}
      - {renounce: Gren}
    green: [{treaty: Red Realm, kind: trade}]
  gm:
    order-red-1: "treaty: Blue Realm; kind: alliance"
    order-red-2: "treaty: Green Realm; kind: trade"
    order-red-3: "stance: Red Guards, Red Lancers; withdraw_below: 40%"
    order-red-4: "renounce: Blue Realm"
    order-red-5: do what they meant
  expect:
    outcomes: {red: [under way, done, done, refused, refused]}
    events: [{kind: order_corrected, to: red, now: "treaty: Green Realm; kind: trade"}]
    questions: {order-red-4: {fault: ~no treaty}, order-red-5: {fault: ~on one line}}
    state: {factions: {red: {units: {r2: {standing: {withdraw_below: 40%}}}}}}
    views: {blue: {dispatches: {offers: [{kind: trade}]}}}

- id: orders-too-late
  rule: [tw.game.orders, tw.game.missed-turn]
  about: Three days late is in time. On the fourth the turn is lost, unless the GM relents.
  orders:
    red: [{treaty: Blue Realm, kind: trade}]
    blue: [{treaty: Red Realm, kind: trade}]
    green: [{treaty: Red Realm, kind: trade}]
  standing: {red: {leader_flees: yes}}
  days_late: {red: 4, blue: 3, green: 9}
  gm: {late-green: accept}
  expect:
    outcomes: {red: [skipped, skipped], blue: [under way], green: [under way]}
    questions: {late-red: {default: drop}, late-blue: absent, absent-red: absent}
    events: [{kind: order_barred, to: red, words: ~4 days after the deadline}]
    state: {factions: {red: {credits: 2800, standing: {leader_flees: null}}}}

- id: orders-all-late-is-not-late
  rule: tw.game.orders
  about: The GM can still take a turn away from anyone.
  orders: {red: [{treaty: Blue Realm, kind: trade}], blue: [{treaty: Red Realm, kind: trade}]}
  days_late: {red: 6, blue: 6}
  gm: {late-blue: drop}
  expect: {outcomes: {red: [under way], blue: [skipped]}}

- id: missed-turn-keeps-income-and-treaties
  rule: tw.game.missed-turn
  state: &partners
    treaties: {t: {kind: alliance, parties: [red, blue], signed: 1}}
    deals: {d: {parties: [red, blue], signed: 1, dues: {blue: {credits: 10}}, instalments: 9}}
  orders: {blue: []}
  expect:
    questions: {absent-red: {default: lost turn}, absent-blue: absent, absent-green: absent}
    ledger: {red: {credits: {tw.turn.income: 2800}}}
    state: {treaties: {$count: 1}, deals: {$count: 1}}

- id: missed-turn-marked-absent
  rule: [tw.game.missed-turn, tw.treaty.sign]
  about: Its treaties end, and it can sign nothing until it sends orders.
  state: *partners
  orders: {blue: [], green: [{treaty: Red Realm, kind: trade}]}
  gm: {absent-red: absent}
  expect:
    outcomes: {green: [failed]}
    events: [{kind: ruler_changed, to: public, what: absent}, {kind: agreement_ended, to: public, why: absence}]
    state: {treaties: {$count: 0}, deals: {$count: 0}, factions: {red: {credits: 2800}}}
  then:
    - orders: {green: [{treaty: Red Realm, kind: trade}]}
      expect: {outcomes: {green: [failed]}, questions: {absent-red: absent}}
    - orders: {green: [{treaty: Red Realm, kind: trade}], red: [{treaty: Green Realm, kind: trade}]}
      expect:
        outcomes: {green: [done]}
        events: [{kind: ruler_changed, what: back}]

- id: missed-turn-ends-treaties-at-once
  rule: [tw.game.missed-turn, tw.treaty.sign]
  about: Under the option, only the GM's word or a realm that the GM runs is spared.
  tables: {options: {absence_ends_treaties: at once}}
  state:
    treaties:
      r: {kind: trade, parties: [red, blue], secret: true}
      g: {kind: trade, parties: [green, blue]}
      c: {kind: trade, parties: [wolf, bear]}
    factions: {green: {chancery: {npc: true}}}
  orders: {blue: [], bear: []}
  gm: {absent-wolf: lost turn}
  expect:
    state: {treaties: {r: absent, $count: 2}}
    events: [{kind: agreement_ended, to: blue}]
    no_events: [{kind: agreement_ended, to: public}]

- id: quit-removed-and-reassigned
  rule: [tw.game.missed-turn, tw.game.quit]
  state: *partners
  gm: {absent-red: removed}
  expect:
    questions: {quit-red: {default: reassign}}
    events: [{kind: ruler_changed, to: public, what: reassign}]
    state: {treaties: {$count: 0}, hexes: {"500510": {worlds: {redhome: {owner: red}}}}}

- id: quit-npc-realm-can-sign
  rule: [tw.game.quit, tw.treaty.sign]
  about: Treaties from before the war end with the player, and later ones stand.
  state:
    treaties:
      old: {kind: trade, parties: [red, blue]}
      new: {kind: non-aggression, parties: [red, blue], signed: 1}
  orders: {green: [{treaty: Red Realm, kind: trade}]}
  gm: {quit-red: npc}
  expect:
    outcomes: {green: [under way]}
    state: {treaties: {old: absent, $count: 1}}
  then:
    - expect: {questions: {absent-red: absent}}

- id: quit-split
  rule: tw.game.quit
  about: >-
    Redgate borders Blue, a Great House, and Green. Red's other worlds had no such border, so they
    become independent. Garrisons follow their worlds, and forces abroad disband.
  state: &quitter
    treaties: {t: {kind: alliance, parties: [red, blue], signed: 1}}
    factions:
      red:
        credits: 900
        leader: {name: Duke Red, world: redhome}
        units:
          r1: {name: Gate Guards, world: redgate, battalions: [{type: heavy mech}]}
          r2: {name: Home Guards, world: redhome, battalions: [{type: heavy mech}]}
          r3: {name: Far Guards, world: bluehome, battalions: [{type: heavy mech}]}
  gm: {quit-red: split}
  dice: [{purpose: split, place: redgate, role: blue, roll: 50}]
  expect:
    events: [{kind: realm_divided, to: public, suits: [{world: Redgate, suitor: blue, chance: 50}]}]
    state:
      treaties: {$count: 0}
      rebels: {$count: 1, $has: [{name: Home Guards}]}
      factions:
        red: {credits: 0, leader: null, units: {$count: 0}}
        blue: {units: {$count: 1, $has: [{name: Gate Guards}]}}
      hexes:
        "500506": {worlds: {redgate: {owner: blue, loyalty: content, held: {$count: 0}}}}
        "500508": {worlds: {redfield: {owner: null}}}
        "500510": {worlds: {redhome: {owner: null}}}

- id: quit-split-to-a-lesser-house
  rule: tw.game.quit
  state: *quitter
  gm: {quit-red: split}
  dice: [{purpose: split, role: blue, roll: 51}, {purpose: split, role: green, roll: 25}]
  expect: {state: {hexes: {"500506": {worlds: {redgate: {owner: green}}}}}}

- id: quit-split-no-one-wins
  rule: tw.game.quit
  state: *quitter
  gm: {quit-red: split}
  dice: [{purpose: split, role: blue, roll: 51}, {purpose: split, role: green, roll: 26}]
  expect: {state: {hexes: {"500506": {worlds: {redgate: {owner: null}}}}}}

- id: override-forced-roll-is-shown
  rule: tw.game.override
  gm: {quit-green: split}
  dice:
    - {purpose: split, role: red, roll: 1, reason: Old ties}
    - {purpose: split, roll: 100}
  tables: {diplomacy: {split_chance: {great house: 1}}}
  state: {factions: {blue: {kind: periphery realm}}}
  expect:
    state: {hexes: {"498505": {worlds: {greenhome: {owner: red}}}}}
    events: [{kind: realm_divided, to: public, words: "~1 (the GM overrode"}, {kind: realm_divided, words: ~Old ties}]

- id: override-placeholder-names
  rule: tw.game.override
  about: A name only prompts the question, and the GM can flag any unit.
  state:
    factions:
      red:
        units:
          r1: {name: MECH UNIT 1, world: redhome, battalions: [{type: heavy mech}]}
          r2: {name: 5th Dieron Light Horse, world: redhome, battalions: [{type: heavy mech}]}
      blue:
        units: {b1: {name: Kelley's Chasseurs, world: bluehome, battalions: [{type: heavy mech}]}}
  expect:
    questions: {names-red: {text: "~names: “MECH UNIT 1”."}, names-blue: absent}
    state: {factions: {red: {units: {r1: {dull_name: false}}}}}
  then:
    - gm: {names-red: these, names-blue: Nobody}
      expect:
        questions: {names-blue: {fault: ~Blue Realm has no unit}}
        events: [{kind: names_judged, to: red, units: [MECH UNIT 1], penalty: -1}]
        state: {factions: {red: {units: {r1: {dull_name: true}, r2: {dull_name: false}}}}}
    - gm: {names-red: none, names-blue: kelleys chasseurs}
      expect:
        state: {factions: {red: {units: {r1: {dull_name: false}}}, blue: {units: {b1: {dull_name: true}}}}}

- id: conduct-shifts-loyalty
  rule: tw.loyalty.coup
  state:
    factions:
      red:
        units:
          r1: {name: Red Guards, world: redhome, battalions: [{type: heavy mech}]}
          r2: {name: Red Levy, world: redhome, loyalty: questionable, battalions: [{type: light mech}]}
      blue: {units: {b1: {name: Blue Guards, world: bluehome, battalions: [{type: heavy mech}]}}}
  gm: {conduct-red: loyalty down, conduct-blue: loyalty up}
  expect:
    questions: {conduct-green: absent}
    state:
      factions:
        red: {units: {r1: {loyalty: questionable}, r2: {loyalty: questionable}}}
        blue: {units: {b1: {loyalty: fanatical}}}

- id: fallen-realm-loses-its-treaties
  rule: tw.game.factions
  about: Nor is the GM asked about it again.
  state:
    treaties: {t: {kind: trade, parties: [green, red]}}
    hexes: {"498505": {worlds: {greenhome: {owner: blue}}}}
  orders: {green: []}
  expect:
    events: [{kind: agreement_ended, to: public, why: fallen}]
  then:
    - expect: {questions: {absent-green: absent}, state: {treaties: {$count: 0}}}

- id: coup-stops-a-leader-razing-the-realm
  rule: tw.loyalty.coup
  about: It comes before the damage, and costs the realm no penalty for a lost leader.
  state: &wrecker
    hexes:
      "500510": {worlds: {redhome: {factories: {f1: {}}}}}
      "500508": {worlds: {redfield: {factories: {f2: {}}}}}
    factions:
      red:
        leader: {name: Duke Red, world: redhome}
        units: {r1: {name: Red Guards, world: redhome, at: factory, battalions: [{type: heavy mech}]}}
  orders: {red: [{raze: Redhome}, {treaty: Blue Realm, kind: trade}]}
  gm: {conduct-red: coup}
  expect:
    questions: {conduct-red: {text: "~razed: 1 of 2"}}
    outcomes: {red: [skipped, skipped]}
    events: [{kind: conduct_judged, to: public, what: coup}]
    state:
      hexes: {"500510": {worlds: {redhome: {factories: {$count: 1}}}}}
      factions: {red: {leader: {name: The regent}, mourning_until: 0}}

- id: coup-needs-the-gms-word
  rule: tw.loyalty.coup
  state: *wrecker
  orders: {red: [{raze: Redhome}]}
  expect:
    questions: {conduct-red: {default: nothing}}
    outcomes: {red: [done]}
    state: {factions: {red: {leader: {name: Duke Red}}}}

- id: coup-is-not-raised-for-a-small-share
  rule: tw.loyalty.coup
  tables: {diplomacy: {coup_share: 51}}
  state: *wrecker
  orders: {red: [{raze: Redhome}]}
  expect: {questions: {conduct-red: absent}, outcomes: {red: [done]}}
