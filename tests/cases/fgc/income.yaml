- id: income-basic
  rule: [fgc.econ.income, fgc.econ.banking]
  about: Each kind of world and improvement earns its rate, on top of what was banked.
  state:
    factions: {red: {rp: 4.5}}
    hexes:
      "1010":
        worlds:
          redhome:
            improvements:
              [{kind: MF}, {kind: MF}, {kind: MF}, {kind: IC}, {kind: SY}, {kind: SY}, {kind: RS}, {kind: PF}]
      "0909":
        worlds:
          seat1: {name: Seat 1, status: regional capital, owner: red}
          seat2: {name: Seat 2, status: regional capital, owner: red}
          c1: {name: C1, status: control world, owner: red}
          c2: {name: C2, status: control world, owner: red}
          c3: {name: C3, status: control world, owner: red}
          c4: {name: C4, status: control world, owner: red}
          c5: {name: C5, status: control world, owner: red}
          c6: {name: C6, status: control world, owner: red}
          c7: {name: C7, status: control world, owner: red}
          c8: {name: C8, status: control world, owner: red}
          c9: {name: C9, status: control world, owner: red}
          c10: {name: C10, status: control world, owner: red}
          m1: {name: M1, owner: red}
          m2: {name: M2, owner: red}
          m3: {name: M3, owner: red}
          m4: {name: M4, owner: red}
          m5: {name: M5, owner: red}
          m6: {name: M6, owner: red}
          m7: {name: M7, owner: red}
          m8: {name: M8, owner: red}
          m9: {name: M9, owner: red}
  expect:
    ledger: {red: {RP: {opening: 4.5, fgc.econ.income: 12, closing: 16.5}}}
    check: {red: {budget: {RP: {available: 16.5}}}}

- id: savings-mount-up
  rule: fgc.econ.banking
  about: What is not spent is there next turn, even for a faction that sends no orders.
  expect: {state: {factions: {red: {rp: 2.5}}}}
  then:
    - expect: {state: {factions: {red: {rp: 5}}}}

- id: zones-earn-separately
  rule: [fgc.econ.income, fgc.hex.worlds]
  about: Two zones of one planet earn half an RP each.
  state:
    hexes:
      "0913":
        worlds:
          north: {name: North, status: homeworld zone, owner: green}
          south: {name: South, status: homeworld zone, owner: green}
  expect: {ledger: {green: {RP: {fgc.econ.income: 3}}}}

- id: debt-comes-out-of-income
  rule: fgc.econ.income
  about: A debt takes income, never the bank, until it is paid.
  state: {factions: {red: {rp: 1, debt: 3}}}
  expect:
    state: {factions: {red: {rp: 1, debt: 0.5}}}
    ledger: {red: {RP: {fgc.order.resource-raid: -2.5}}}
  then:
    - expect: {state: {factions: {red: {rp: 3, debt: 0}}}}

- id: income-statuses
  rule: fgc.hex.status
  about: >
    Of three hexes with a control world and a factory, only the quiet one pays. Terror leaves the
    factory working, and a contest does not.
  state:
    hexes:
      "1010": {worlds: {redhome: {status: control world, improvements: [{kind: MF}]}}}
      "1011": {terrorized_until: 1, worlds: {redfield: {improvements: [{kind: MF}]}}}
      "1012":
        contested: true
        worlds:
          redgate: {improvements: [{kind: MF}]}
          foothold: {name: Foothold, owner: blue}
  expect:
    ledger:
      red:
        RP: {fgc.econ.income: 2.25, fgc.hex.status: -1.5, closing: 0.75}
    check: {red: {budget: {factory capacity: {available: 4}}}}
    state: {hexes: {"1011": {terrorized_until: 0}, "1012": {contested: true}}}
    events:
      - {kind: status_changed, to: public, place: "1011", words: "~no longer terrorized"}
  then:
    - expect: {ledger: {red: {RP: {fgc.hex.status: -0.75}}}}

- id: improvement-out-of-action
  rule: [fgc.econ.income, fgc.build.capacity]
  about: A plant that is out of action earns nothing and builds nothing, until its time is up.
  state:
    hexes: {"1010": {worlds: {redhome: {improvements: [{kind: MF, offline_until: 1}]}}}}
  orders: {red: [{build: light mech company, at: Redhome}]}
  expect:
    ledger: {red: {RP: {fgc.hex.improvements: -0.5, closing: 2.5}, factory capacity: absent}}
    check: {red: {errors: ["~out of action until turn 2"]}}
  then:
    - orders: {red: [{build: light mech company, at: Redhome}]}
      expect: {outcomes: {red: [done]}}

- id: hostile-worlds-contest-a-hex
  rule: fgc.hex.status
  about: Enemies who share a hex contest it, and an alliance ends the contest.
  state:
    factions: {blue: {friends: [red]}}
    hexes: {"1012": {worlds: {foothold: {name: Foothold, owner: blue}}}}
  expect:
    views: {public: {hexes: {"1012": {contested: true}}}}
    events:
      - {kind: status_changed, to: public, section: Realms, words: "~is now contested"}
  then:
    - orders: {red: [{ally: blue}]}
      expect:
        state: {hexes: {"1012": {contested: false}}}
        events: [{kind: status_changed, words: "~no longer contested"}]

- id: who-contests-a-hex
  rule: [fgc.hex.status, fgc.fp.marines]
  about: >
    Landed hostile troops contest a hex. Ships, troops in orbit, marines, troops without FP and
    guests with passage do not.
  state:
    factions:
      red: {passage: {green: move}}
      blue:
        units:
          landed: {name: Landed, fp: 1, hex: "1012", world: redgate}
          ships: {name: Ships, fp: 1, arm: naval, mobility: mobile, hex: "1011"}
          cargo: {name: Cargo, fp: 1, hex: "1011"}
          marines: {name: Marines, fp: 1, arm: marine, hex: "1011", world: redfield}
          foot: {name: Foot, fp: 0, hex: "1011", world: redfield}
      green:
        units:
          guests: {name: Guests, fp: 1, hex: "1010", world: redhome}
  expect:
    state:
      hexes: {"1010": {contested: false}, "1011": {contested: false}, "1012": {contested: true}}

- id: hidden-world-contests-nothing
  rule: fgc.hex.status
  about: Neither a hidden world nor its garrison puts a mark on the public map.
  state:
    factions: {blue: {units: {b1: {name: Keepers, fp: 3, hex: "1012", world: refuge}}}}
    hexes:
      "1012": {worlds: {refuge: {name: Refuge, status: control world, owner: blue, hidden: true}}}
      "0505":
        terrorized_until: 1
        worlds: {deep: {name: Deep, owner: blue, hidden: true}}
  expect:
    state: {hexes: {"1012": {contested: false}}, factions: {blue: {rp: 2.75}}}
    no_events: [{kind: status_changed}]
