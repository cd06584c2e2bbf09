# The Hounds are worth 6,400 and cost 115 to keep, so the least bid is 1,600 and the salary 345.
- id: hire-top-bid-wins
  rule: [tw.merc.hire, tw.merc.placement]
  about: Only the winner pays. The command arrives at the port, and its ships in orbit.
  state:
    markets: &hall
      hall:
        hounds:
          name: Hounds
          units:
            - {name: Hounds Regiment, battalions: [{type: medium mech, stars: 4}, {type: medium mech, stars: 4}, {type: medium mech, stars: 4}]}
            - {name: Kennel, hull: {type: overlord}}
            - {name: Leash, hull: {type: merchant}}
  orders:
    red: [{hire: hounds, bid: 2000, at: Redgate}]
    blue: [{hire: Hounds, bid: 1999}]
  expect:
    outcomes: {red: [done], blue: [failed]}
    check: {blue: {errors: [], budget: {credits: {available: 2800, asked: 2344, spent: 2344}}}}
    ledger:
      red: {credits: {tw.merc.hire: -2345, closing: 455}, battalions: {closing: 3}, ships: {closing: 2}}
      blue: {credits: {closing: 2800}}
    state:
      markets: {hall: {$count: 0}, contracts: {hounds: {employer: red, salary: 345, until: 6}}}
      factions:
        red:
          units:
            $has:
              - {name: Hounds Regiment, world: redgate, at: port, command: hounds, formation: Hounds}
              - {name: Kennel, world: redgate, at: orbit, command: hounds}
    events:
      - {kind: merc_signed, to: public, words: "Hounds has signed with Red Realm, until turn 6 at least."}
      - {kind: market_bid_lost, to: blue, words: You were outbid. You pay nothing.}
    no_events: [{to: public, words: "~Redgate"}, {to: blue, words: "~2000"}]
  then:
    - orders: {blue: [{hire: Hounds}]}
      expect:
        ledger: {red: {credits: {tw.merc.hire: -345, tw.unit.maintenance: absent, tw.ship.maintenance: absent}}}
        check: {blue: {errors: [Hounds is under contract to Red Realm.]}}
        questions: {merc-quit-hounds: absent}

- id: hire-tie-goes-by-lot
  rule: tw.merc.hire
  state: {markets: *hall}
  orders: {red: [{hire: Hounds}], blue: [{hire: Hounds}]}
  expect:
    events:
      - {kind: merc_hired, bid: 1600}
      - {kind: market_bid_lost, words: "~An equal bid won the draw"}
    state: {markets: {contracts: {$count: 1}}}

- id: hire-bid-is-capped-by-cash
  rule: tw.merc.hire
  about: A bid that could not be paid does not beat a lower one.
  state: {markets: *hall}
  orders: {red: [{hire: Hounds, bid: 2500}], blue: [{hire: Hounds}]}
  expect:
    outcomes: {red: [skipped], blue: [done]}
    check: {red: {warnings: ["~You are 45 credits short"]}}
    state: {factions: {blue: {units: {$has: [{name: Hounds Regiment, world: bluehome}]}}}}

- id: hire-bids-share-one-purse
  rule: tw.merc.hire
  about: Priority decides which of two bids stands when only one is covered.
  state:
    markets:
      hall:
        hounds: {name: Hounds, units: [{name: Hounds Regiment, battalions: [{type: light mech}]}]}
        foxes: {name: Foxes, units: [{name: Foxes Regiment, battalions: [{type: light mech}]}]}
  orders: {red: [{hire: Hounds, bid: 1500}, {hire: Foxes, bid: 2000, priority: 1}]}
  expect:
    outcomes: {red: [skipped, done]}
    ledger: {red: {credits: {closing: 755}}}

- id: hire-refusals
  rule: [tw.merc.hire, tw.merc.placement]
  state:
    markets: *hall
    factions:
      green: {chancery: {hiring_ban: true}}
      red: {sightings: [{turn: 1, world: redgate, at: nadir, faction: blue, strength: 0}]}
  orders:
    red:
      - {hire: Hounds, bid: 1599}
      - {hire: Hownds}
      - {hire: Hounds, at: Bluegate}
      - {hire: Hounds, at: Redgate}
    blue: [{hire: Hounds}, {hire: Hounds, bid: 1700}]
    green: [{hire: Hounds}]
    wolf: [{hire: Hounds}]
  expect:
    outcomes: {red: [refused, refused, refused, refused], blue: [refused, refused]}
    check:
      red: {errors: ["~no bid under 1600", "~Did you mean “Hounds”", "~not your world", "~enemies at Redgate"]}
      green: {errors: [ComStar has banned you from hiring.]}
      wolf: {errors: [The Clans do not hire mercenaries.]}

- id: hire-unseen-jumpship-threatens
  rule: tw.merc.placement
  about: The check cannot know of the ship, so the command lands at the nearest quiet world.
  state:
    markets: *hall
    factions: {blue: {units: {b1: {name: Lurker, world: redgate, at: nadir, hull: {type: merchant}}}}}
  orders: {red: [{hire: Hounds, at: Redgate}]}
  expect:
    check: {red: {errors: []}}
    events: [{kind: merc_hired, world: Redfield, instead_of: Redgate}]
    state: {factions: {red: {units: {$has: [{name: Hounds Regiment, world: redfield}]}}}}

- id: hire-with-nowhere-to-land
  rule: tw.merc.placement
  state:
    markets: *hall
    factions: {blue: {units: {b1: {name: Lurker, world: greenhome, at: nadir, hull: {type: merchant}}}}}
  orders: {green: [{hire: Hounds, bid: 1650}], red: [{hire: Hounds}]}
  expect:
    outcomes: {green: [failed], red: [done]}
    ledger: {green: {credits: {closing: 2000}}}

- id: hire-spurned-after-disputes
  rule: tw.merc.dispute
  about: Two disputes give a 50% chance. The lower bid then wins.
  state:
    markets:
      hall: {hounds: {name: Hounds, units: [{name: Hounds Regiment, battalions: [{type: light mech}]}]}}
      grudges: [{faction: red, until: 2}, {faction: red, until: 3}]
  orders: {red: [{hire: Hounds, bid: 2000}], blue: [{hire: Hounds}]}
  dice: [{purpose: spurned bid, roll: 50}]
  expect:
    outcomes: {red: [failed], blue: [done]}
    check: {red: {warnings: ["~the chance is 50%"]}}
    state: {markets: {grudges: [{until: 3}]}}

- id: hire-despite-a-dispute
  rule: tw.merc.dispute
  state:
    markets:
      hall: {hounds: {name: Hounds, units: [{name: Hounds Regiment, battalions: [{type: light mech}]}]}}
      grudges: [{faction: red, until: 9}]
  orders: {red: [{hire: Hounds}]}
  dice: [{purpose: spurned bid, roll: 26}]
  expect: {outcomes: {red: [done]}}

- id: hall-gm-adds-and-withdraws
  rule: tw.merc.roster
  about: A new command comes with the ships to lift it. A bid for a withdrawn one costs nothing.
  state: {markets: *hall}
  orders: {red: [{hire: Hounds}]}
  gm: {merc-withdraw-hounds: "yes", merc-new: "Grey Lancers: 4 heavy mechs, 1 light fighter; invent"}
  expect:
    outcomes: {red: [failed]}
    ledger: {red: {credits: {closing: 2800}}}
    views:
      public:
        markets:
          hall:
            $count: 2
            hounds: absent
            grey-lancers:
              units:
                - {name: Grey Lancers Regiment, battalions: {$count: 4}}
                - {name: Grey Lancers Wing, battalions: [{type: light fighter}]}
                - {hull: {type: overlord}}
                - {hull: {type: union}}
                - {hull: {type: merchant}, battalions: [{type: jump infantry}]}
    events: [{kind: merc_hall_changed, to: public, words: Hounds has left the hiring hall for good.}]

- id: hall-gm-mistypes
  rule: tw.merc.roster
  state: {markets: *hall}
  gm: {merc-new: "Grey Lancers: 4 hevy mech"}
  expect:
    questions: {merc-new: {fault: "~Did you mean “heavy mech”"}}
    state: {markets: {hall: {$count: 1}}}
  then:
    - gm: {merc-new: hounds}
      expect: {questions: {merc-new: {fault: "~already a command"}}}

- id: hall-replaces-a-lost-command
  rule: tw.merc.roster
  about: A command with no units left draws no salary, and another comes to the hall.
  state: {markets: {contracts: {hounds: {name: Hounds, employer: red, salary: 345, until: 6}}}}
  expect:
    ledger: {red: {credits: {closing: 2800}}}
    questions: {merc-new: {default: invent}}
    state: {markets: {contracts: {$count: 0}, hall: {$count: 1, hounds: absent}}}

- id: hall-stray-unit
  rule: tw.merc.roster
  about: A unit whose command is under no contract does not escape upkeep for ever.
  state: {factions: {red: {units: {r1: {name: Guards, world: redhome, command: typo, battalions: [{type: medium mech}]}}}}}
  expect: {events: [{kind: merc_stray, to: gm}]}
  then: [{expect: {ledger: {red: {credits: {tw.unit.maintenance: -20}}}}}]

- id: hire-and-attack-at-once
  rule: [tw.merc.placement, tw.merc.hire]
  about: The command crosses the border on its own ships, and its assault goes on next turn.
  state: {markets: *hall}
  orders: {red: [{hire: Hounds, at: Redgate, attack: Bluegate}]}
  expect:
    check: {red: {errors: [], warnings: []}}
    state:
      factions: {red: {units: {$has: [{name: Hounds Regiment, world: bluegate, at: port}, {name: Leash, world: bluegate}]}}}
      hexes: {"500504": {worlds: {bluegate: {held: {port: red}}}}}
  then:
    - expect: {state: {hexes: {"500504": {worlds: {bluegate: {owner: red}}}}}}

- id: hire-and-attack-on-the-employers-ships
  rule: tw.merc.placement
  about: The loser's ships stay where they are.
  state:
    markets: &walkers
      hall: {hounds: {name: Hounds, units: [{name: Hounds Regiment, battalions: [{type: light mech}]}]}}
    factions:
      red:
        units:
          r1: {name: Ferry, world: redgate, hull: {type: union}}
          r2: {name: Tug, world: redgate, hull: {type: merchant}}
      blue:
        units:
          b1: {name: Barge, world: bluegate, hull: {type: union}}
          b2: {name: Mule, world: bluegate, hull: {type: merchant}}
  orders:
    red: [{hire: Hounds, bid: 500, at: Redgate, attack: Freehold, with: [Ferry, Tug]}]
    blue: [{hire: Hounds, at: Bluegate, attack: Freehold}]
  expect:
    outcomes: {blue: [failed]}
    state:
      factions:
        red: {units: {$has: [{name: Hounds Regiment, world: freehold}], r1: {world: freehold}}}
        blue: {units: {b1: {world: bluegate}}}

- id: hire-and-attack-refusals
  rule: tw.merc.placement
  state: {markets: *walkers}
  orders:
    red:
      - {hire: Hounds, attack: Bluegate}
      - {hire: Hounds, at: Redgate, attack: Bluegate}
      - {hire: Hounds, at: Redgate, with: Ferry}
  expect:
    check: {red: {errors: ["~not one jump from Redhome", "~needs 1 more battalion bay", "~Add “attack”"]}}

- id: hire-and-attack-called-off
  rule: tw.merc.placement
  state:
    markets: *hall
    factions: {blue: {units: {b1: {name: Lurker, world: redgate, at: nadir, hull: {type: merchant}}}}}
  orders: {red: [{hire: Hounds, at: Redgate, attack: Bluegate}]}
  expect:
    outcomes: {red: [partly done]}
    events: [{kind: merc_hired, words: "~Its assault is called off"}]

- id: employer-uses-the-commands-ships
  rule: tw.merc.hire
  state:
    markets: *hall
    factions: {red: {units: {r1: {name: Guards, world: redhome, battalions: [{type: light mech}]}}}}
  orders: {red: [{hire: Hounds}]}
  then:
    - orders: {red: [{move: [Guards, Kennel, Leash], to: Redfield}]}
      expect: {state: {factions: {red: {units: {r1: {world: redfield}, $has: [{name: Hounds Regiment, world: redhome}]}}}}}
