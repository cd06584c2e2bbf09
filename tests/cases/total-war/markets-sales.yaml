- id: market-markup
  rule: tw.market.sale
  about: The buyer gets the equipment at its home world for turn 7, without the seller's name or people.
  state:
    turn: 6
    factions: {blue: {credits: 200}}
    markets: &open
      offers:
        o-aaaaa:
          seller: red
          world: redgate
          price: 2500
          until: 7
          units: [{name: Red Guards, loyalty: fanatical, battalions: [{type: heavy mech, stars: 7}]}]
  orders: {blue: [{buy: o-aaaaa, name: Blue Lancers}]}
  expect:
    check: {blue: {budget: {credits: {asked: 3000}}}}
    ledger: {blue: {credits: {tw.market.sale: -3000}}, red: {credits: {tw.market.sale: 2500}}}
    events:
      - {kind: market_delivered, to: blue, turn: 7, world: Bluehome}
      - {kind: market_sold, to: red, buyer: null}
    no_events: [{to: blue, words: "~Red"}, {to: public, words: "~mech"}]
    state:
      turn: 7
      markets: {offers: {$count: 0}, shipments: {$count: 0}}
      factions: {blue: {units: {$has: [{name: Blue Lancers, world: bluehome, loyalty: reliable, battalions: [{type: heavy mech, stars: 0}]}]}}}

- id: market-listing
  rule: tw.market.sale
  about: Listed goods leave play, are shown without their seller, and come back as they were if unsold.
  tables: {market: {offer_turns: 1}}
  state:
    factions: &stocked
      red: {units: {r1: {name: Red Guards, world: redgate, built: 1, battalions: [{type: heavy mech, stars: 4}]}}}
  orders: {red: [{sell: Red Guards, price: 1000}]}
  expect:
    outcomes: {red: [done]}
    state: {factions: {red: {units: {$count: 0}}}}
    views:
      public: {markets: {offers: {$has: [{seller: null, world: null, price: 1000, until: 3, units: [{name: Regiment, built: 0, battalions: [{stars: 0}]}]}]}}}
      red: {markets: {offers: {$has: [{seller: red, units: [{name: Red Guards}]}]}}}
  then:
    - expect:
        events: [{kind: market_unsold, to: red, world: Redgate}]
        state:
          markets: {offers: {$count: 0}}
          factions: {red: {units: {$has: [{name: Red Guards, world: redgate, built: 1, battalions: [{stars: 4}]}]}}}

- id: market-named-buyers
  rule: tw.market.sale
  state: {factions: *stocked}
  orders: {red: [{sell: Red Guards, price: 1000, to: [Blue Realm, Clan Wolf]}]}
  expect:
    views:
      public: {markets: {offers: {$count: 0}}}
      green: {markets: {offers: {$count: 0}}}
      blue: {markets: {offers: {$has: [{seller: red, to: [blue], world: null}]}}}

- id: market-best-bid
  rule: tw.market.sale
  about: The fee is on the bid, rounded down. An offer to others looks like one that does not exist.
  state:
    markets:
      offers:
        o-aaaaa: {seller: red, price: 1000, to: [blue, wolf], units: [{name: A, hull: {type: union}}, {name: B, hull: {type: union}}]}
  orders:
    blue: [{buy: aaaaa}]
    wolf: [{buy: O-AAAAA, bid: 1004}]
    green: [{buy: o-aaaaa, bid: 1500}]
  expect:
    outcomes: {blue: [failed], wolf: [done], green: [refused]}
    check: {green: {errors: [No offer “o-aaaaa” is open to you. Your report lists the tags.]}}
    ledger: {wolf: {credits: {tw.market.sale: -1204}}, blue: {credits: {closing: 2800}}, red: {credits: {tw.market.sale: 1004}}}
    events: [{kind: market_sold, buyer: wolf}]
    state: {factions: {wolf: {units: {$has: [{name: Union AAAAA 1, world: wolfhome, at: orbit}, {name: Union AAAAA 2}]}}}}

- id: market-proceeds-come-after-spending
  rule: tw.market.sale
  about: The seller's own bid cannot count on the sale. The GM's offer has no seller to pay.
  state:
    markets:
      offers:
        o-aaaaa: {seller: red, price: 1000, units: [{name: A, hull: {type: union}}]}
        o-bbbbb: {price: 2500, line: {product: heavy mech, make: star league}}
  orders: {blue: [{buy: o-aaaaa}], red: [{buy: o-bbbbb}]}
  expect: {outcomes: {red: [skipped]}, ledger: {red: {credits: {closing: 3800}}}}
  then:
    - orders: {red: [{buy: o-bbbbb}]}
      expect: {state: {works: {stored: [{faction: red, world: redhome, product: heavy mech, make: star league}]}}}

- id: market-withdrawal
  rule: tw.market.sale
  state: {markets: *open}
  orders: {red: [{sell: o-aaaaa, withdraw: true}], blue: [{sell: o-aaaaa, withdraw: true}]}
  expect:
    outcomes: {red: [done], blue: [refused]}
    state: {factions: {red: {units: {$has: [{name: Red Guards, loyalty: fanatical}]}}}}

- id: market-withdrawal-too-late
  rule: tw.market.sale
  state: {markets: *open, factions: {blue: {credits: 200}}}
  orders: {red: [{sell: o-aaaaa, withdraw: true}], blue: [{buy: o-aaaaa}]}
  expect: {outcomes: {red: [failed], blue: [done]}, state: {factions: {red: {units: {$count: 0}}}}}

- id: market-lost-home-world
  rule: tw.market.sale
  about: Goods go to the buyer's nearest world.
  state:
    markets: *open
    factions: {blue: {credits: 3000}}
    hexes: {"500500": {worlds: {bluehome: {owner: wolf}}}}
  orders: {blue: [{buy: o-aaaaa}]}
  expect: {events: [{kind: market_delivered, world: Bluefield}]}

- id: market-buying-refusals
  rule: tw.market.sale
  state: {markets: *open}
  orders:
    red: [{buy: o-aaaaa}]
    blue: [{buy: o-aaaaa, bid: 2499}, {buy: o-aaaaa, to: Bluegate}]
  expect:
    check:
      red: {errors: ["~your own offer"]}
      blue: {errors: ["~no less than 2500", "~only to your home world"]}

- id: market-exclusions
  rule: tw.market.limits
  state:
    factions:
      red:
        units:
          r1: {name: Dreadnought, world: redhome, hull: {type: corvette}}
          r2: {name: Hauler, world: redhome, hull: {type: merchant}}
          r3: {name: Recruits, world: redhome, built: 1, new_until: 2, battalions: [{type: light mech}]}
          r4: {name: Guards, world: redhome, battalions: [{type: light mech}]}
          r5: {name: Pickets, world: redgate, battalions: [{type: light mech}]}
          r6: {name: Scout, world: freehold, at: nadir, hull: {type: union}}
  orders:
    red:
      - {sell: Dreadnought, price: 1}
      - {sell: Hauler, price: 1}
      - {sell: Hauler, price: 1, to: Blue Realm}
      - {sell: Recruits, price: 1}
      - {sell: Redhome factory, price: 1}
      - {sell: [Hauler, Guards], price: 1}
      - {sell: [Guards, Pickets], price: 1}
      - {sell: Scout, price: 1}
      - {sell: Guards}
      - {sell: Guards, price: 1, to: Red Realm}
      - {sell: heavy mech line, price: 1}
  expect:
    check:
      red:
        errors:
          - "~warships cannot be sold"
          - "~only to trade partners"
          - "~only between trade partners"
          - "~can be sold from turn 3"
          - "~A factory cannot be moved or sold"
          - "~Offer them on their own"
          - "~must be at one world"
          - "~safe world of yours"
          - "~Add the “price”"
          - "~cannot sell to yourself"
          - "~no finished, idle heavy mech line"
    state: {markets: {offers: {$count: 0}}}

- id: market-lists-two-lines
  rule: tw.market.limits
  about: One line leaves its factory, and one leaves the port. The factory stays.
  state: &works
    hexes:
      "500510": {worlds: {redhome: {factories: {f1: {size: 3, lines: [{product: heavy mech}, {product: light mech}]}}}}}
    works: {stored: [{faction: red, world: redgate, product: union}]}
  orders: {red: [{sell: heavy mech line, price: 3000}, {sell: union line, at: Redgate, price: 1000}]}
  expect:
    outcomes: {red: [done, done]}
    state:
      hexes: {"500510": {worlds: {redhome: {factories: {f1: {lines: [{product: light mech}]}}}}}}
      works: {stored: []}
      markets: {offers: {$has: [{line: {product: heavy mech}, price: 3000}, {line: {product: union}}]}}

- id: market-refuses-three-lines
  rule: tw.market.limits
  state: *works
  orders: {red: [{sell: heavy mech line, price: 1}, {sell: light mech line, price: 1}, {sell: union line, price: 1}]}
  expect:
    outcomes: {red: [refused, refused, refused]}
    check: {red: {errors: {$has: ["~the limit is 2"]}}}

- id: market-sells-two-lines-a-turn
  rule: tw.market.limits
  about: Of three lines on offer, the two with the best bids sell, and wait at the buyer's port.
  state:
    markets:
      offers:
        o-aaaaa: {seller: red, price: 100, line: {product: light mech}}
        o-bbbbb: {seller: red, price: 100, line: {product: medium mech}}
        o-ccccc: {seller: red, price: 100, line: {product: heavy mech}}
  orders:
    blue: [{buy: o-aaaaa}, {buy: o-bbbbb, bid: 200}, {buy: o-ccccc, bid: 250}]
    green: [{buy: o-ccccc, bid: 300}]
  expect:
    outcomes: {blue: [failed, done, failed], green: [done]}
    ledger: {red: {credits: {tw.market.sale: 500}}, blue: {credits: {tw.market.sale: -240}}}
    state:
      markets: {offers: {$count: 1, o-aaaaa: {price: 100}}}
      works: {stored: {$has: [{faction: blue, world: bluehome, product: medium mech}, {faction: green, world: greenhome}]}}

- id: jumpship-offered-to-partners
  rule: tw.market.limits
  state:
    treaties: &partners {t1: {kind: trade, parties: [red, blue]}}
    factions: {red: {units: {r1: {name: Hauler, world: redfield, hull: {type: merchant}}}}}
  orders: {red: [{sell: Hauler, price: 1500}]}
  expect:
    views:
      blue: {markets: {offers: {$has: [{seller: red, world: redfield, voyage: true}]}}}
      green: {markets: {offers: {$count: 0}}}

- id: jumpship-sails-jump-by-jump
  rule: tw.market.limits
  about: There is no fee. It goes to the buyer's nearest world.
  state:
    treaties: *partners
    markets: &hauler
      offers:
        o-aaaaa: {seller: red, world: redfield, to: [blue], voyage: true, price: 1500, units: [{name: Hauler, hull: {type: merchant}}]}
  orders: {blue: [{buy: o-aaaaa, name: Blue Hauler}]}
  expect:
    ledger: {blue: {credits: {tw.market.sale: -1500}}, red: {credits: {tw.market.sale: 1500}}}
    events: [{kind: market_in_transit, to: blue, world: Redgate, jumps: 1}]
    state: {factions: {blue: {units: {$count: 0}}}}
    views: {green: {markets: {shipments: {$count: 0}}}}
  then:
    - expect: {state: {factions: {blue: {units: {$has: [{name: Blue Hauler, world: bluegate}]}}}, markets: {shipments: {$count: 0}}}}

- id: jumpship-waits-at-a-blockade
  rule: tw.market.limits
  state:
    treaties: *partners
    markets: *hauler
    factions:
      green:
        units:
          g1: {name: G1, world: redgate, at: zenith, hull: {type: avenger}}
          g2: {name: G2, world: redgate, at: nadir, hull: {type: avenger}}
  orders: {blue: [{buy: o-aaaaa, to: Bluehome}]}
  expect:
    events: [{kind: market_in_transit, world: Redfield, jumps: null}]
    state: {markets: {shipments: {o-aaaaa: {world: redfield, to: bluehome}}}}

- id: jumpship-needs-a-friendly-route
  rule: tw.market.limits
  state:
    treaties: *partners
    markets: *hauler
    hexes: {"500506": {worlds: {redgate: {owner: green}}}}
  orders: {blue: [{buy: o-aaaaa}]}
  expect: {check: {blue: {errors: ["~No route through friendly space"]}}}

- id: jumpship-crosses-a-friend
  rule: tw.market.limits
  state:
    treaties: {t1: {kind: trade, parties: [red, blue]}, t2: {kind: non-aggression, parties: [green, blue]}}
    markets: *hauler
    hexes: {"500506": {worlds: {redgate: {owner: green}}}}
  orders: {blue: [{buy: o-aaaaa}]}
  expect: {events: [{kind: market_in_transit, world: Redgate, jumps: 1}]}

- id: jumpship-needs-the-treaty-still
  rule: tw.market.limits
  state: {markets: *hauler}
  orders: {blue: [{buy: o-aaaaa}]}
  expect: {check: {blue: {errors: ["~only between trade partners"]}}}

- id: jumpship-sale-stopped-by-a-blackout
  rule: tw.market.limits
  state: {treaties: *partners, markets: *hauler, factions: {red: {blackout: true}}}
  orders: {blue: [{buy: o-aaaaa}]}
  expect: {check: {blue: {errors: ["~A ComStar blackout"]}}}

- id: jumpship-does-not-cross-a-hidden-world
  rule: tw.market.limits
  about: The short way is through the seller's hidden base, which the buyer's report would then name.
  state:
    treaties: *partners
    hexes: {"504505": {worlds: {den: {name: Den, owner: red, hidden: true, links: [redfield, bluehome]}}}}
    markets: *hauler
  orders: {blue: [{buy: o-aaaaa, to: Bluehome}]}
  expect:
    events: [{kind: market_in_transit, to: blue, world: Redgate, jumps: 3}]
    views: {blue: {markets: {shipments: {o-aaaaa: {world: redgate}}}}}
