- id: mp-inner-sphere
  rule: fgc.move.cyclical-pool
  about: Two stations give 10, 120 transported FP give 12, 6 mobile FP give 6 and 2 with batteries give 8.
  state:
    hexes:
      "1010": {worlds: {redhome: {improvements: [{kind: RS}, {kind: RS}]}}}
    factions:
      red:
        units:
          r1: {name: Army, fp: 120, hex: "1010"}
          r2: {name: Flotilla, fp: 6, mobility: mobile, arm: naval, hex: "1010"}
          r3: {name: Couriers, fp: 2, mobility: lfb mobile, arm: naval, hex: "1010"}
  expect:
    check: {red: {budget: {MP: {available: 36}}}}
    ledger: {red: {cyclical MP: {closing: 0}}}

- id: mp-clan-fraction
  rule: fgc.move.cyclical-pool
  about: Clans earn half as much again, on part of ten FP too. Skill, static units and idle stations add nothing.
  state:
    hexes:
      "1010": {worlds: {redhome: {improvements: [{kind: RS, offline_until: 1}]}}}
      "1011": {contested: true, worlds: {redfield: {improvements: [{kind: RS}]}}}
    factions:
      red:
        tech: clan
        units:
          r1: {name: Cluster, fp: 25, skill: elite, hex: "1010"}
          r2: {name: Fort, fp: 40, mobility: static, hex: "1010"}
  expect:
    check: {red: {budget: {MP: {available: 3.75}}}}

- id: mp-warships
  rule: fgc.move.warship-bonus
  about: WarShips count as mobile (10, and 4 x 5), with 2 for each of 29 collars and 15 for the Potemkin.
  state:
    factions:
      red:
        units:
          r1: {name: Big, fp: 10, mobility: warship, arm: naval, hex: "1010",
               hulls: [{name: Big, design: Potemkin troop cruiser, fp: 8, collars: 25}]}
          r2: {name: Quick, fp: 5, mobility: lfb warship, arm: naval, hex: "1010",
               hulls: [{name: Quick, design: Aegis, fp: 5, collars: 4}]}
  expect:
    check: {red: {budget: {MP: {available: 103}}}}
    ledger: {red: {cyclical MP: {fgc.move.warship-bonus: 73}}}

- id: mp-refill
  rule: fgc.move.permanent-pool
  about: Turn 44 sets the pool to the transported FP, whatever was left. Turn 45 does not.
  state:
    turn: 44
    factions:
      red:
        permanent_mp: 7
        units:
          r1: {name: Army, fp: 120, hex: "1010"}
          r2: {name: Flotilla, fp: 10, mobility: mobile, arm: naval, hex: "1010"}
  expect:
    state: {factions: {red: {permanent_mp: 120}}}
  then:
    - orders: {red: [{move: Army, to: Redfield}]}
      expect:
        state: {factions: {red: {permanent_mp: 22}}}
    - expect:
        state: {factions: {red: {permanent_mp: 22}}}

- id: mp-refill-shrinks
  rule: fgc.move.permanent-pool
  about: The next refill is turn 56, and a smaller army gets a smaller pool.
  state:
    turn: 55
    factions: {red: {permanent_mp: 50, units: {r1: {name: Army, fp: 20, hex: "1010"}}}}
  expect:
    state: {factions: {red: {permanent_mp: 50}}}
  then:
    - expect:
        state: {factions: {red: {permanent_mp: 20}}}

- id: mp-bought-up-to-the-limit
  rule: fgc.move.buy-mp
  about: Nothing is bought by default. With a limit, only the shortfall is, at 1 RP each.
  state:
    factions: {red: {rp: 20, permanent_mp: 3, units: {r1: {name: Guards, fp: 10, hex: "1010"}}}}
  orders: {red: [{move: Guards, to: Redfield}]}
  expect:
    outcomes: {red: [skipped]}
    events: [{kind: unfunded, to: red, lacking: {MP: 6}}]
    state: {factions: {red: {carried: {$count: 0}}}}
  then:
    - orders: {red: [{move: Guards, to: Redfield}]}
      standing: {red: {buy_mp: 8}}
      expect:
        check: {red: {warnings: []}}
        outcomes: {red: [done, done]}
        ledger: {red: {RP: {fgc.move.buy-mp: -6}, permanent MP: {closing: 0}}}
    - orders: {red: [{move: Guards, to: Redgate}]}
      expect:
        events: [{kind: unfunded, to: red, lacking: {MP: 1}}]

- id: mp-overspending-by-priority
  rule: fgc.move.cost
  about: With 12 MP, the urgent move is paid first, then the cheapest. One that cannot be paid stays whole.
  state:
    factions:
      red:
        permanent_mp: 10
        units:
          r1: {name: First, fp: 4, hex: "1010", world: redhome}
          r2: {name: Second, fp: 3, hex: "1010", world: redhome}
          r3: {name: Third, fp: 8, hex: "1010", world: redhome}
          r4: {name: Fourth, fp: 5, hex: "1010", world: redhome}
  orders:
    red:
      - {move: [First, Fourth], to: Redfield}
      - {move: Second, to: Redfield}
      - {move: Third, to: Redfield, priority: 1}
  expect:
    check: {red: {warnings: ["~8 MP short"], budget: {MP: {available: 12, asked: 20, spent: 11}}}}
    outcomes: {red: [skipped, done, done]}
    state: {factions: {red: {units: {r1: {world: redhome}, r4: {world: redhome}, r3: {world: redfield}}}}}

- id: special-warships-are-known-by-whole-words
  rule: fgc.move.warship-bonus
  about: A class name that is only part of other words earns nothing.
  state:
    factions:
      red:
        units:
          r1:
            name: Fleet
            fp: 2
            arm: naval
            mobility: warship
            hex: "1010"
            hulls:
              - {name: One, fp: 1, design: Night Lord-class battleship}
              - {name: Two, fp: 1, design: Aegis (the Raven refit)}
  expect:
    ledger: {red: {cyclical MP: {fgc.move.warship-bonus: 15}}}
