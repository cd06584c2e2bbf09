- id: offensive-reserve-joins
  rule: fgc.move.offensive-reserve
  about: Called after round 1, it fights from round 3. Whole units, up to the first attack's FP.
  state:
    factions:
      red:
        permanent_mp: 200
        standing: {retreat_when: 100%}
        units:
          r1: {name: Van, fp: 20, hex: "1012", world: redgate}
          r2: {name: Second, fp: 15, hex: "1011", world: redfield}
          r3: {name: Third, fp: 9, hex: "1011", world: redfield}
      blue: &wall
        standing: {retreat_when: 100%}
        units: {b1: {name: Wall, fp: 24, hex: "1013", world: bluegate}}
  orders:
    red: [{invade: Bluegate, with: Van}, {reserve: [Second, Third], for: Bluegate}]
  dice: [{purpose: ground combat, roll: 4}]
  expect:
    outcomes: {red: [done, done]}
    events:
      - {kind: relief, to: red, what: joined, force: Second, round: 3}
      - {kind: battle, conqueror: red, notes: {$has: [{what: reinforced, round: 3}]}}
    check: {red: {budget: {MP: {asked: 68}}}}
    state: {factions: {red: {units: {r2: {world: bluegate}, r3: {world: redfield}}}}}

- id: reserve-comes-too-late
  rule: fgc.move.offensive-reserve
  about: The attack is gone before it arrives, so it stops at the last friendly hex.
  state:
    factions:
      red:
        permanent_mp: 200
        units:
          r1: {name: Van, fp: 10, hex: "1012", world: redgate}
          r2: {name: Second, fp: 8, hex: "1010", world: redhome}
      blue: *wall
  orders:
    red: [{invade: Bluegate, with: Van}, {reserve: Second, for: Bluegate}]
  dice: [{purpose: ground combat, roll: 6}]
  expect:
    events: [{kind: relief, what: too late}]
    state: {factions: {red: {units: {r2: {world: redgate}}}}}

- id: reserve-does-not-defend
  rule: [fgc.move.defensive-reserve, fgc.move.offensive-reserve]
  about: It is paid for though never called, and its own world falls without a fight.
  state:
    factions:
      red: {permanent_mp: 20, units: {r1: {name: Van, fp: 5, hex: "1012", world: redgate}}}
      blue: {permanent_mp: 50, units: {b1: {name: Wall, fp: 20, hex: "1013", world: bluegate}}}
  orders:
    red: [{invade: Bluegate, with: Van}]
    blue: [{reserve: Wall, for: Bluehome}]
  expect:
    events: [{kind: battle, result: unopposed}, {kind: relief, to: blue, what: uncalled}]
    ledger: {blue: {permanent MP: {fgc.move.defensive-reserve: -38}}}

- id: defensive-reserve-to-parity
  rule: fgc.move.defensive-reserve
  about: The defender is down to 6.5 against a first attack of 20, so the 12 fits and the 14 does not.
  state: &siege
    factions:
      red: {permanent_mp: 50, units: {r1: {name: Van, fp: 20, hex: "1012", world: redgate}}}
      blue:
        permanent_mp: 100
        standing: {retreat_when: 100%}
        units:
          b1: {name: Wall, fp: 10, hex: "1013", world: bluegate}
          b2: {name: Big, fp: 14, hex: "1014", world: bluefield}
          b3: {name: Fit, fp: 12, hex: "1014", world: bluefield}
  orders:
    red: [{invade: Bluegate, with: Van}]
    blue: [{reserve: [Big, Fit], for: Bluegate}]
  dice: [{purpose: ground combat, roll: 4}]
  expect:
    events: [{kind: relief, to: blue, what: joined, force: Fit, round: 3}]
    state: {factions: {blue: {units: {b2: {world: bluefield}}}}}

- id: reserve-never-called
  rule: fgc.move.defensive-reserve
  about: The standing order can keep it back.
  state: *siege
  orders:
    red: [{invade: Bluegate, with: Van}]
    blue: [{reserve: Fit, for: Bluegate}]
  standing: {blue: {call_reserves: 0%}}
  dice: [{purpose: ground combat, roll: 4}]
  expect:
    events: [{kind: relief, to: blue, what: uncalled}]

- id: unplanned-cost
  rule: fgc.move.unplanned
  about: 6 FP from 3 hexes pay 36 MP, miss two rounds, and cost their hex its next income.
  tables: {combat: {ground_battles: 5}}
  state:
    hexes: {"1016": {worlds: {deep: {name: Deep, status: control world, owner: blue}}}}
    factions:
      red: {permanent_mp: 50, units: {r1: {name: Van, fp: 40, hex: "1012", world: redgate}}}
      blue:
        permanent_mp: 100
        standing: {retreat_when: 100%, emergency_reinforce: yes}
        units:
          b1: {name: Wall, fp: 22, hex: "1013", world: bluegate}
          b2: {name: Rush, fp: 6, hex: "1016", world: deep}
          b3: {name: Slow, fp: 1, hex: "1016", world: deep}
          b4: {name: Elsewhere, fp: 5, hex: "1015", world: bluehome}
  orders: {red: [{invade: Bluegate, with: Van}]}
  dice:
    - {purpose: ground combat, roll: 3}
    - {purpose: ground critical check, roll: 2}
    - {purpose: muster, place: b2, roll: 8}
    - {purpose: muster, place: b3, roll: 7}
  expect:
    events:
      - {kind: relief, what: mustered, source: "1016", force: Rush, mp: 36}
      - {kind: relief, what: joined, round: 4}
    state: {factions: {blue: {stripped_until: {"1016": 2}, units: {b4: {world: bluehome}}}}}
  then:
    - expect: {ledger: {blue: {RP: {fgc.move.unplanned: -0.25}}}}

- id: unplanned-is-off-by-default
  rule: fgc.move.unplanned
  about: No one rushes anywhere unless told that they may.
  state: *siege
  orders: {red: [{invade: Bluegate, with: Van}]}
  dice: [{purpose: ground combat, roll: 4}]
  expect:
    no_events: [{kind: relief}]

- id: patrol-answers-next-door
  rule: fgc.order.patrol
  about: It always meets an invasion, and goes back afterward.
  state: &patrol
    factions:
      red: {permanent_mp: 50, units: {r1: {name: Van, fp: 4, hex: "1012", world: redgate}}}
      blue: {units: {b1: {name: Riders, fp: 20, mobility: mobile, hex: "1014", world: bluefield}}}
  orders:
    red: [{invade: Bluegate, with: Van}]
    blue: &watch [{patrol: Riders, also: Bluegate}]
  dice: [{purpose: ground combat, roll: 7}]
  expect:
    events: [{kind: relief, what: responded}, {kind: battle, result: lost}]
    state: {factions: {blue: {units: {b1: {world: bluefield}}}}}

- id: patrol-misses-a-battle
  rule: fgc.order.patrol
  about: It needs 5 to reach a battle.
  state: *patrol
  orders: {red: [{attack: Bluegate, with: Van}], blue: *watch}
  dice: [{purpose: patrol, roll: 4}]
  expect:
    events: [{kind: relief, what: missed}, {kind: battle, result: unopposed}]
  then:
    - orders: {red: [{attack: Bluegate, with: Van}], blue: *watch}
      dice: [{purpose: patrol, roll: 5}, {purpose: ground combat, roll: 7}]
      expect: {events: [{kind: battle, result: lost}]}

- id: patrol-against-raids
  rule: fgc.order.patrol
  about: It meets a raid only if that is detected, and then within the muster.
  state: *patrol
  orders: {red: [{raid: Bluegate, with: Van}], blue: *watch}
  dice: [{purpose: raid transit, roll: 9}]
  expect:
    events: [{kind: battle, result: unopposed}]
  then:
    - orders: {red: [{raid: Bluegate, with: Van}, {patrol: Van}], blue: *watch}
      dice: [{purpose: raid transit, roll: 8}, {purpose: raid muster, roll: 7}]
      expect:
        events: [{kind: battle, raid: {mustered: 4}}]
        check: {red: {errors: ["~cannot jump"]}}

- id: hunt-where-it-ends
  rule: fgc.move.hunting
  about: The hunters pay for their whole range and the spies, force a battle, and come home.
  state: &hunt
    factions:
      red: {rp: 5, permanent_mp: 100, units: {r1: {name: Hounds, fp: 10, hex: "1012", world: redgate}}}
      blue:
        permanent_mp: 50
        units:
          b1: {name: Fox, fp: 5, hex: "1015", world: bluehome, standing: {defend: no}}
          b2: {name: Friend, fp: 3, hex: "1014", world: bluefield}
          b3: {name: Shy, fp: 9, hex: "1014", world: bluefield, standing: {join_fights: no}}
  orders:
    red: &chase [{hunt: Fox, against: blue, with: Hounds}]
    blue: &run [{move: Fox, to: Bluefield}]
  dice: [{purpose: intelligence, roll: 10}, {purpose: ground combat, roll: 7}]
  expect:
    outcomes: {red: [done]}
    check: {red: {budget: {MP: {asked: 50}, RP: {asked: 0.5}}}}
    events:
      - {kind: battle, action: ground battle, world: Bluefield, exchanges: [{volleys: [{fp: 10}, {fp: 8}]}]}
    state: {factions: {red: {units: {r1: {world: redgate}}}}}

- id: hunt-finds-no-hidden-world
  rule: [fgc.move.hunting, fgc.admin.map]
  about: A quarry that is driven onto a hidden world after the spies report is not found, and nor is the world.
  state:
    hexes:
      "1014": {worlds: {bluefield: {owner: green}}}
      "1015": {worlds: {bluehome: {owner: green}}}
      "1013": {worlds: {den: {name: Den, owner: blue, status: control world, hidden: true}}}
    factions:
      red:
        rp: 5
        permanent_mp: 100
        units:
          r1: {name: Hounds, fp: 10, hex: "1012", world: redgate}
          r2: {name: Beaters, fp: 10, hex: "1012", world: redgate}
      blue:
        capital: null
        units: {b1: {name: Fox, fp: 8, hex: "1013", world: bluegate, standing: {defend: no}}}
  orders: {red: [{hunt: Fox, against: blue, with: Hounds}, {invade: Bluegate, with: Beaters}]}
  dice: [{purpose: intelligence, roll: 8}]
  expect:
    no_events: [{to: red, words: "~Den"}, {to: public, words: "~Den"}]
    events: [{kind: hunted, what: not there}]
    state: {factions: {blue: {units: {b1: {world: den, fp: 8}}}}}

- id: hunt-finds-an-empty-nest
  rule: fgc.move.hunting
  about: An 8 gives only the hex that the quarry left. A blank keeps the hunters home, with the MP spent.
  state: *hunt
  orders: {red: *chase, blue: *run}
  dice: [{purpose: intelligence, roll: 8}]
  expect:
    events: [{kind: hunted, what: not there, place: "1015"}]
    no_events: [{kind: battle}]
  then:
    - orders: {red: *chase}
      dice: [{purpose: intelligence, roll: 7}]
      expect:
        events: [{kind: hunted, what: no lead}]
        ledger: {red: {permanent MP: {fgc.move.hunting: -49}}}

- id: hunt-follows-a-false-lead
  rule: [fgc.move.hunting, fgc.intel.false]
  about: The hunters go where the lie says.
  state: *hunt
  orders: {red: *chase}
  standing: {red: {hunt_at: start}}
  dice: [{purpose: intelligence, roll: 3}]
  expect:
    events: [{kind: spy_formation}, {kind: hunted, what: not there}]

- id: hunt-by-ambush
  rule: fgc.move.hunting
  about: On 12 ships lie in wait at the first hex of its route, and are engaged on the way in and out.
  state:
    factions:
      red: {rp: 5, units: {r1: {name: Hounds, fp: 10, arm: naval, mobility: mobile, hex: "1009"}}}
      blue:
        units:
          b1: {name: Fox, fp: 5, arm: naval, mobility: mobile, hex: "1015"}
          b2: {name: Picket, fp: 5, arm: aerospace, hex: "1013", standing: {engage_transit: always}}
  orders: {red: *chase, blue: [{move: Fox, to: "0814", via: "1014"}]}
  dice: [{purpose: intelligence, roll: 12}, {purpose: space combat, roll: 4}]
  expect:
    events:
      - {kind: hunted, what: sprung, place: "1014"}
      - {kind: battle, action: interception, place: "1014"}
      - {kind: battle, place: "1013", exchanges: [{round: 4}]}
      - {kind: battle, place: "1013", exchanges: [{round: 1}]}
    state: {factions: {red: {units: {r1: {hex: "1012"}}}}}

- id: hunters-hunt-each-other
  rule: fgc.move.hunting
  about: They meet once, in one of their two hexes.
  state: *hunt
  orders: {red: *chase, blue: [{hunt: Hounds, against: red, with: Fox}]}
  dice: [{purpose: intelligence, roll: 9}, {purpose: ground combat, roll: 5}]
  expect:
    events: [{kind: battle, action: ground battle}]
    no_events: [{kind: hunted, what: not there}, {kind: hunted, what: cannot fight}]

- id: clandestine-raid
  rule: fgc.move.clandestine
  about: It goes deeper than a raid may, unseen on 10. A ship in the hex adds 2, and then it is seen.
  state: &ghosts
    factions:
      red:
        units:
          r1: {name: Ghosts, fp: 3, mobility: mobile, stealth: clandestine, hex: "1012", world: redgate}
          r2: {name: Plain, fp: 3, mobility: mobile, hex: "1012", world: redgate}
          r3: {name: Wraiths, fp: 3, mobility: mobile, stealth: improved, hex: "1012", world: redgate}
      blue: {units: {b1: {name: Scout, fp: 1, mobility: mobile, hex: "1014", world: bluefield}}}
  orders:
    red:
      - {raid: Bluehome, with: Ghosts, via: ["1013", "1014"], clandestine: yes}
      - {move: Plain, to: "1014", clandestine: yes}
  dice: [{purpose: clandestine, roll: 10}]
  expect:
    outcomes: {red: [done, refused]}
    events:
      - {kind: travelled, journeys: [{found_in: "1014"}]}
      - {kind: intruders, to: blue, crossings: [{hex: "1014", fp: 3}]}

- id: improved-clandestine
  rule: fgc.move.clandestine
  about: It is never found.
  state: *ghosts
  orders: {red: [{move: Wraiths, to: "1015", via: ["1013", "1014"], clandestine: yes}]}
  expect:
    no_events: [{kind: intruders}]
    state: {factions: {red: {units: {r3: {hex: "1015"}}}}}

- id: voyage-to-the-homeworlds
  rule: [fgc.move.range, fgc.admin.map]
  about: Only a link joins the two maps, and its units are out of play until they arrive.
  tables: {map: {homeworlds: {links: [{ends: ["1010", "5809"], turns: 2}]}}}
  state:
    factions:
      red:
        permanent_mp: 100
        units:
          r1: {name: Pilgrims, fp: 3, hex: "1010", world: redhome}
          r2: {name: Others, fp: 3, hex: "1011", world: redfield}
  orders: {red: [{voyage: Pilgrims}, {move: Others, to: "5809"}]}
  expect:
    check: {red: {errors: ["~Only a “voyage”"], budget: {MP: {asked: 30}}}}
  then:
    - orders: {red: [{move: Pilgrims, to: "5810"}]}
      expect:
        outcomes: {red: [refused]}
        state: {factions: {red: {units: {r1: {hex: "5809", away_until: 0}}}}}

- id: biohazard
  rule: fgc.hex.biohazard
  about: The GM says what it costs those who enter, and by default nothing.
  state:
    hexes: {"1011": {biohazard: true}}
    factions: {red: {permanent_mp: 100, units: {r1: {name: Van, fp: 10, hex: "1010", world: redhome}}}}
  orders: {red: [{move: Van, to: Redgate}]}
  expect:
    questions: {biohazard-1011-red: {default: "0"}}
    views: {public: {hexes: {"1011": {biohazard: true}}}}
  then:
    - orders: {red: [{move: Van, to: Redhome}]}
      gm: {biohazard-1011-red: "20"}
      expect: {state: {factions: {red: {units: {r1: {fp: 8}}}}}}

- id: no-rush-against-a-friend
  rule: fgc.move.unplanned
  about: A faction that is allied to both sides does not land on its friend's world.
  state:
    factions:
      red: {friends: [green], permanent_mp: 50, standing: {retreat_when: 100%}, units: {r1: {name: Van, fp: 15, hex: "1012", world: redgate}}}
      blue: {friends: [green], units: {b1: {name: Wall, fp: 26, hex: "1013", world: bluegate}}}
      green:
        friends: [blue, red]
        permanent_mp: 99
        standing: {emergency_reinforce: yes}
        units: {g1: {name: Guard, fp: 5, hex: "0913", world: greenhome}}
  orders: {red: [{invade: Bluegate, with: Van}]}
  dice: [{purpose: ground combat, roll: 4}]
  expect:
    no_events: [{kind: relief}]
    state: {hexes: {"1013": {worlds: {bluegate: {owner: blue}}}}}

- id: allies-count-together-for-a-rush
  rule: fgc.move.unplanned
  about: Once an ally's reserve has come, neither it nor its host is outnumbered two to one.
  tables: {combat: {ground_battles: 5}}
  state:
    factions:
      red: {permanent_mp: 50, standing: {retreat_when: 100%}, units: {r1: {name: Van, fp: 20, hex: "1012", world: redgate}}}
      blue:
        friends: [green]
        permanent_mp: 99
        standing: {retreat_when: 100%, emergency_reinforce: yes}
        units:
          b1: {name: Wall, fp: 18, hex: "1013", world: bluegate}
          b2: {name: Idle, fp: 5, hex: "1014", world: bluefield}
      green: {friends: [blue], permanent_mp: 99, standing: {retreat_when: 100%}, units: {g1: {name: Guard, fp: 4, hex: "0913", world: greenhome}}}
  orders: {red: [{invade: Bluegate, with: Van}], green: [{reserve: Guard, for: Bluegate}]}
  dice: [{purpose: ground combat, roll: 4}]
  expect:
    events: [{kind: relief, to: green, what: joined}]
    no_events: [{kind: relief, what: mustered}]

- id: only-marines-reinforce-a-station
  rule: [fgc.move.defensive-reserve, fgc.hex.station-effects]
  about: Ground troops could not fight there, so they leave the room to those who can.
  state:
    hexes: {"1013": {worlds: {bluegate: {station: true}}}}
    factions:
      red: {permanent_mp: 50, units: {r1: {name: Van, arm: marine, fp: 20, hex: "1012", world: redgate}}}
      blue:
        permanent_mp: 100
        standing: {retreat_when: 100%}
        units:
          b1: {name: Wall, arm: marine, fp: 10, hex: "1013", world: bluegate}
          b2: {name: Tanks, fp: 12, hex: "1014", world: bluefield}
          b3: {name: Boarders, arm: marine, fp: 8, hex: "1014", world: bluefield}
  orders:
    red: [{invade: Bluegate, with: Van}]
    blue: [{reserve: [Tanks, Boarders], for: Bluegate}]
  dice: [{purpose: ground combat, roll: 4}]
  expect:
    events: [{kind: relief, to: blue, what: joined, force: Boarders}]
