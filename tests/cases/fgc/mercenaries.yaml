- id: merc-npc
  rule: fgc.merc.npc
  about: 60 FP cost 3 RP a turn. Their MP are outside the pools, and cost 0.1 each or at least 0.5.
  state: &hired
    factions:
      red: {rp: 5, units: {r1: {name: Lancers, fp: 60, mobility: mobile, hired: true, hex: "1012", world: redgate}}}
  orders: {red: [{charter: 3}]}
  expect:
    ledger: {red: {RP: {fgc.merc.npc: -3.5}, cyclical MP: {fgc.merc.npc: 3}}}
  then:
    - orders: {red: [{charter: 12}]}
      expect: {ledger: {red: {RP: {fgc.merc.npc: -4.2}}}}

- id: unpaid-units-only-defend
  rule: fgc.merc.npc
  about: The fee is more than the income. A contract passes with the unit.
  state:
    factions:
      red:
        passage: {blue: move}
        units: {r1: {name: Lancers, fp: 60, mobility: mobile, hired: true, hex: "1012", world: redgate}}
  orders: {red: [{move: Lancers, to: Redhome}]}
  expect:
    check: {red: {errors: ["~will only defend"]}}
    events: [{kind: employment, what: unpaid, rp: 3}]
  then:
    - orders: {red: [{trade: blue, give_units: Lancers}], blue: [{trade: red, get_fp: 60}]}
      expect: {state: {factions: {blue: {units: {$has: [{hired: true}]}}}}}

- id: merc-mrbc
  rule: [fgc.merc.mrbc, fgc.merc.limits]
  about: A matched contract pays from the next turn, less 10%. Not paying that loses the listing.
  state: &command
    factions:
      red: {rp: 50, permanent_mp: 50}
      dogs:
        name: Dogs of War
        colour: "#777777"
        mercenary: true
        units: {d1: {name: Pack, fp: 10, upkeep_weight: 0, hex: "1012", world: redgate}}
  orders: &sign
    red: [{contract: Dogs of War, fee: 7.5, mp: 10}]
    dogs: [{contract: red, fee: 7.5, mp: 10}]
  expect:
    outcomes: {red: [done], dogs: [done]}
    views: {dogs: {allies: [red], passage: {red: attack}}}
  then:
    - expect:
        ledger:
          dogs: {RP: {fgc.merc.limits: 7.5, fgc.merc.mrbc: -0.75}}
          red: {RP: {fgc.merc.limits: -7.5}, permanent MP: {fgc.merc.limits: -10}}
    - standing: {dogs: {pay_mrbc: no}}
      expect: {views: {public: {factions: {dogs: {unlisted: true}}}}}
    - orders: {red: [{contract: dogs, end: yes}]}
      expect: {state: {factions: {dogs: {contract: null}}}}

- id: no-hiring-oneself
  rule: fgc.merc.limits
  about: The GM can forbid a contract.
  state: *command
  orders: *sign
  gm: {contract-dogs: "no"}
  expect:
    outcomes: {red: [failed], dogs: [failed]}
    state: {factions: {dogs: {contract: null}}}

- id: a-command-too-large
  rule: fgc.merc.limits
  about: A sixth regiment goes to the GM, who may disband the smallest.
  state:
    factions:
      dogs:
        name: Dogs of War
        colour: "#777777"
        mercenary: true
        rp: 99
        units:
          d1: &regiment {name: Pack, fp: 9, hex: "1113"}
          d2: *regiment
          d3: *regiment
          d4: *regiment
          d5: *regiment
          d6: {name: Runt, fp: 2, hex: "1113"}
  expect:
    questions: {oversize-dogs: {default: allow}}
  then:
    - gm: {oversize-dogs: disband}
      expect: {state: {factions: {dogs: {units: {$count: 5, d6: absent}}}}}

- id: merc-upkeep
  rule: fgc.merc.upkeep
  about: Weights of 45, 1, 1 and 3 make 50, so 5% of 58.8 FP is due. The GM rules on arrears.
  state: &heavy
    factions:
      dogs:
        name: Dogs of War
        colour: "#777777"
        mercenary: true
        rp: 3
        units:
          d1: {name: Mechs, type: 36 × heavy mech company, fp: 45, hex: "1113"}
          d2: {name: Tanks, type: 4 × medium armor company, fp: 2, hex: "1113"}
          d3: {name: Suits, type: 4 × battle armor company, fp: 1, hex: "1113"}
          d5: {name: Levies, type: infantry, fp: 10.2, hex: "1113"}
          d4: {name: Ride, arm: naval, mobility: mobile, fp: 0.6, hex: "1113"}
  expect:
    ledger: {dogs: {RP: {fgc.merc.upkeep: -2.94}}}
  then:
    - expect: {state: {factions: {dogs: {rp: 0, debt: 2.88}}}, questions: {arrears-dogs: {default: carry}}}
    - gm: {arrears-dogs: forgive}
      expect: {state: {factions: {dogs: {debt: 0}}}}
    - gm: {arrears-dogs: desert}
      expect: {ledger: {dogs: {FP: {fgc.merc.upkeep: -2.94}}}}

- id: merc-upkeep-as-a-fraction
  rule: fgc.merc.upkeep
  about: The other reading is a hundred times dearer.
  tables: {options: {merc_upkeep: fraction}}
  state: *heavy
  expect:
    state: {factions: {dogs: {debt: 291}}}

- id: a-command-holds-nothing
  rule: [fgc.merc.territory, fgc.merc.movement]
  about: It moves on its employer's MP. What it takes goes to the employer, or by order to no one.
  state:
    factions:
      red: {rp: 50, permanent_mp: 50}
      dogs:
        name: Dogs of War
        colour: "#777777"
        mercenary: true
        contract: {employer: red, fee: 5, mp: 10}
        units: {d1: {name: Pack, fp: 10, hex: "1012", world: redgate}}
  orders: {dogs: [{invade: Bluegate, with: Pack}, {explore: "1112"}]}
  expect:
    outcomes: {dogs: [done, refused]}
    check: {dogs: {budget: {MP: {available: 10, spent: 10}}}}
    state: {hexes: {"1013": {worlds: {bluegate: {owner: red}}}}}
  then:
    - orders: {dogs: [{invade: Bluefield, with: Pack}]}
      standing: {dogs: {hand_over: nobody}}
      expect:
        state: {hexes: {"1014": {worlds: {bluefield: {owner: null}}}}, factions: {dogs: {units: {d1: {world: bluefield}}}}}

- id: a-command-has-its-own-ships
  rule: fgc.merc.movement
  about: Its ships give no MP, go fast for nothing, and carry troops up to their bays.
  state:
    factions:
      dogs:
        name: Dogs of War
        colour: "#777777"
        mercenary: true
        units:
          d1: {name: Pack, fp: 4, hex: "2020"}
          d2: {name: Ark, fp: 1, arm: naval, mobility: mobile, bays: 4, hex: "2020"}
          d3: {name: Swift, fp: 1, arm: naval, mobility: lfb mobile, hex: "2020"}
          d4: {name: Walkers, fp: 1, hex: "2020"}
  orders:
    dogs: [{move: [Pack, Ark], to: "2025"}, {move: Swift, to: "2030", fast: yes}, {move: Walkers, to: "2021"}]
  expect:
    outcomes: {dogs: [done, done, skipped]}

- id: a-command-spies-badly
  rule: fgc.merc.intel
  about: -2 on intelligence, and nothing on special operations.
  state:
    factions:
      dogs:
        name: Dogs of War
        colour: "#777777"
        mercenary: true
        rp: 10
        units: {d1: {name: Knives, fp: 1, skill: elite, mobility: lfb mobile, team: {}, hex: "1012"}}
  orders: {dogs: [{spy: garrison, at: Bluegate}, {mission: terrorism, team: Knives, at: Bluegate}]}
  dice: [{purpose: intelligence, roll: 9}, {purpose: special operation, roll: 10}]
  expect:
    outcomes: {dogs: [failed, done]}
    events: [{kind: spy_audit, operations: [{modifier: -2}]}]

- id: passage-ends-with-a-contract
  rule: fgc.merc.limits
  about: Or a command could quit, and still attack through its employer's space.
  state:
    factions:
      red: {passage: {dogs: attack}}
      dogs: &dogs
        name: Dogs of War
        colour: "#777777"
        mercenary: true
        rp: 9
        contract: {employer: red, fee: 2}
        units: {d1: {name: Pack, fp: 10, upkeep_weight: 0, mobility: mobile, hired: true, hex: "1111"}}
  orders: {dogs: [{contract: red, end: yes}, {charter: 5}]}
  expect:
    outcomes: {dogs: [done, refused]}
    views: {dogs: {passage: {red: absent}}}

- id: no-pay-for-the-dead
  rule: fgc.merc.limits
  about: A contract ends when the command has no unit left.
  state: {factions: {dogs: {name: Dogs of War, colour: "#777777", mercenary: true, contract: {employer: red, fee: 2}}}}
  expect:
    events: [{kind: employment, to: red, what: ended}]
    state: {factions: {dogs: {contract: null}}}

- id: a-deleted-faction-binds-no-one
  rule: fgc.merc.mrbc
  about: Once the GM removes it, its contract costs no fee, its captives are free and its blockade is over.
  state:
    hexes: {"1010": {blockaded_by: [gone]}}
    factions:
      red: {characters: {duke: {name: Duke, hex: "1011", held_by: gone}}}
      dogs:
        name: Dogs of War
        colour: "#777777"
        mercenary: true
        rp: 9
        contract: {employer: gone, fee: 20}
        units: {d1: {name: Pack, fp: 10, upkeep_weight: 0, hex: "1111"}}
  orders: {red: [{travel: Duke, to: Redhome}]}
  expect:
    check: {dogs: {budget: {RP: {available: 9}}}}
    outcomes: {red: [done]}
    state: {factions: {dogs: {rp: 9, contract: null}, red: {rp: 2.5}}}

- id: a-regiment-is-no-company
  rule: fgc.merc.upkeep
  about: 40 FP weigh 40 as a regiment, and 17.5 FP weigh as ten heavy companies, whatever their type says.
  state:
    factions:
      dogs:
        name: Dogs of War
        colour: "#777777"
        mercenary: true
        rp: 9
        units:
          d1: {name: Pack, type: heavy mech regiment, fp: 40, hex: "1111"}
          d2: {name: Pups, type: heavy mech company, fp: 17.5, hex: "1111"}
  expect: {ledger: {dogs: {RP: {fgc.merc.upkeep: -3.17}}}}
