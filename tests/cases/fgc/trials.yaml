- id: trial-for-a-world
  rule: fgc.order.trial
  about: The defender matches the bid, its fighters stay out, and the winner takes the world.
  state: &clans
    factions:
      red: {tech: clan, permanent_mp: 99, units: {r1: {name: Bid, fp: 10, hex: "1012", world: redgate}}}
      blue:
        tech: clan
        units:
          b1: {name: Wall, fp: 40, hex: "1013", world: bluegate}
          b2: {name: Wing, fp: 9, arm: aerospace, hex: "1013", world: bluegate}
  orders: &challenge {red: [{trial: Bluegate, with: Bid}]}
  dice: &red-wins [{purpose: ground combat, role: red, roll: 7}, {purpose: ground combat, role: blue, roll: 5}]
  expect:
    events: [{kind: battle, action: trial, exchanges: [{volleys: [{fp: 10}, {fp: 10}]}], salvage: {percent: 50}}]
    state:
      hexes: {"1013": {worlds: {bluegate: {owner: red}}}}
      factions: {red: {units: {r1: {world: bluegate}}}, blue: {units: {b1: {world: bluefield}}}}

- id: trial-refused
  rule: fgc.order.trial
  about: It becomes an ordinary battle, against everything. Only Clans can challenge.
  state: *clans
  orders: {red: [{trial: Bluegate, with: Bid}], green: [{trial: Bluegate, with: Nobody}]}
  standing: {blue: {trial_response: never}}
  expect:
    events: [{kind: battle, action: ground battle, notes: {$has: [{what: trial refused}]}}]
    check: {green: {errors: {$has: ["~Only a Clan"]}}}

- id: trial-negotiated
  rule: fgc.order.trial
  about: The GM enters the defender's bid. Without zellbrigen, salvage is rolled.
  state: *clans
  orders: {red: [{trial: Bluegate, with: Bid, for: resources, zellbrigen: never}]}
  gm: {trial-bluegate: "8"}
  dice: *red-wins
  expect:
    events: [{kind: battle, exchanges: [{volleys: [{}, {fp: 8}]}], salvage: {roll: {purpose: salvage}}}]
    ledger: {red: {RP: {fgc.order.trial: 0.25}}}
    state: {hexes: {"1013": {worlds: {bluegate: {owner: blue}}}}}

- id: salvage-types
  rule: [fgc.combat.salvage, fgc.combat.megamek]
  about: 40 FP of wreckage in a raid, a battle, an invasion, one played in MegaMek, and a Trial.
  tables: {combat: {raid_limit: 50, ground_battles: 1, damage_control: 0, field_repair: 0}}
  state:
    factions:
      red:
        tech: clan
        permanent_mp: 999
        units:
          r1: {name: One, fp: 50, hex: "1012", world: redgate}
          r2: {name: Two, fp: 50, hex: "1012", world: redgate}
          r3: {name: Three, fp: 50, hex: "1012", world: redgate}
          r4: {name: Four, fp: 50, hex: "1012", world: redgate}
          r5: {name: Five, fp: 50, hex: "1012", world: redgate}
      blue:
        tech: clan
        units:
          b1: {name: A, fp: 50, hex: "1112", world: a}
          b2: {name: B, fp: 50, hex: "1112", world: b}
          b3: {name: C, fp: 50, hex: "1112", world: c}
          b4: {name: D, fp: 50, hex: "1112", world: d}
          b5: {name: E, fp: 50, hex: "1112", world: e}
    hexes:
      "1112":
        worlds:
          a: {name: Aa, status: control world, owner: blue}
          b: {name: Bb, status: control world, owner: blue}
          c: {name: Cc, status: control world, owner: blue}
          d: {name: Dd, status: control world, owner: blue}
          e: {name: Ee, status: control world, owner: blue}
  orders:
    red:
      - {raid: Aa, with: One}
      - {attack: Bb, with: Two}
      - {invade: Cc, with: Three}
      - {invade: Dd, with: Four}
      - {trial: Ee, with: Five}
  gm: {megamek-d: "yes", megamek-d-1-ground: "red 40%, blue 20 FP"}
  dice: [{purpose: ground combat, roll: 7}, {purpose: raid muster, roll: 7}, {purpose: salvage, roll: 7}]
  expect:
    events:
      - {kind: battle, world: Aa, salvage: {pool: 40, percent: 12, amount: 4.75}}
      - {kind: battle, world: Bb, salvage: {pool: 40, percent: 17, amount: 6.75}}
      - {kind: battle, world: Cc, salvage: {pool: 40, percent: 22, amount: 8.75}}
      - {kind: battle, world: Dd, salvage: {pool: 40, percent: 32, amount: 12.75}}
      - {kind: battle, world: Ee, salvage: {pool: 40, percent: 50, amount: 20}}

- id: megamek-holds-the-turn
  rule: fgc.combat.megamek
  about: With both sides' consent the first engagement waits, with a briefing for each.
  state: &table
    factions:
      red:
        permanent_mp: 99
        standing: {megamek: yes}
        units: {r1: {name: Van, fp: 20, warheads: 1, hex: "1012", world: redgate}}
      blue: {standing: {megamek: yes}, units: {b1: {name: Wall, fp: 16, hex: "1013", world: bluegate}}}
  orders: &invasion {red: [{invade: Bluegate, with: Van}]}
  expect:
    questions:
      $count: 1
      megamek-bluegate-1-ground:
        blocking: true
        wait_days: 14
        public_name: a game of MegaMek at Bluegate (1013)
        briefings: {$count: 2, blue: "~Red Realm attacks with 20 FP: Van"}

- id: megamek-needs-both
  rule: fgc.combat.megamek
  about: One side's wish is not enough.
  state: *table
  orders: *invasion
  standing: {blue: {megamek: no}}
  expect:
    questions: {$count: 0}

- id: megamek-by-engagement
  rule: fgc.combat.megamek
  about: A pasted report gives the shares. The next engagement is asked for, and dice end the playing.
  state: *table
  orders: *invasion
  gm:
    megamek-bluegate-1-ground: |
      Kai = blue
      ---
      Red Lance: 9900 BV remaining (from 12000 initially) 0 BV fled
      Red Lance: 8100 BV remaining (from 12000 initially) 900 BV fled
      Kai: 7000 / 8000 BV remaining (87.5%), 0 BV fled. 4 / 6 units remaining (66.67%).
    megamek-bluegate-2-ground: dice
  dice: [{purpose: ground combat, roll: 4}]
  expect:
    questions: {$count: 2}
    events:
      - kind: battle
        exchanges: [{played: true, winner: blue, volleys: [{lost: 5}, {lost: 2}]}, {played: false}, {}]
        salvage: {played: 0}

- id: megamek-whole-operation
  rule: [fgc.combat.megamek, fgc.nuke.use]
  about: One result settles the invasion, whatever the losses, and a warhead fired in it counts.
  state: *table
  orders: *invasion
  gm: {megamek-bluegate-1-ground: "operation; Red Realm 50%; blue 25%; winner red; warheads red 1"}
  expect:
    questions: {$count: 1}
    events: [{kind: battle, conqueror: red, salvage: {played: 10}}, {kind: nuclear_terror, warheads: 1}]
    state: {factions: {blue: {units: {b1: {world: bluefield}}}}}

- id: megamek-result-not-understood
  rule: fgc.combat.megamek
  about: The turn goes on waiting.
  state: *table
  orders: *invasion
  gm: {megamek-bluegate-1-ground: "red 25%"}
  expect:
    questions: {megamek-bluegate-1-ground: {answer: null, fault: "~Give the losses of Blue Realm"}}

- id: megamek-sinks-a-ship
  rule: [fgc.combat.megamek, fgc.naval.wreck]
  about: The GM names the ship, and its wreck rolls at +2.
  state:
    factions:
      red: {units: {r1: {name: Fist, fp: 10, arm: naval, mobility: mobile, hex: "1012"}}}
      blue:
        units:
          b1: {name: Target, fp: 10, arm: naval, mobility: warship, hex: "1013", hulls: [{name: Lola, fp: 4}]}
  orders: {red: [{attack: "1013", with: Fist}]}
  gm: {megamek-1013: "yes", megamek-1013-space-1-space: "red 10%, blue 50%, sunk Lola"}
  dice: [{purpose: wreck, roll: 8}]
  expect:
    events: [{kind: battle, result: won, exchanges: [{volleys: [{lost: 1}, {lost: 5}]}]}]
    state: {wrecks: {$count: 1}, factions: {blue: {units: {b1: {name: Target Survivors}}}}}

- id: coalition-commander
  rule: fgc.combat.coalition
  about: The agreed commander's orders hold, though its force is the smaller.
  state: &allies
    factions:
      red: {permanent_mp: 99, friends: [green], units: {r1: {name: Van, fp: 30, hex: "1012", world: redgate}}}
      green: {permanent_mp: 99, friends: [red], units: {g1: {name: Aid, fp: 10, hex: "0913", world: greenhome}}}
      blue: {standing: {retreat_when: 100%}, units: {b1: {name: Wall, fp: 30, hex: "1013", world: bluegate}}}
  orders:
    red: [{invade: Bluegate, with: Van, commander: green}]
    green: [{invade: Bluegate, with: Aid, commander: green, retreat_when: 5%}]
  dice: [{purpose: ground combat, roll: 4}]
  expect:
    events: [{kind: battle, result: lost, ground_battles: 1}]

- id: leaving-a-coalition
  rule: fgc.combat.coalition
  about: One member quits, and the other fights on alone.
  state: *allies
  orders:
    red: [{invade: Bluegate, with: Van}]
    green: [{invade: Bluegate, with: Aid, leave_coalition_when: 10%}]
  dice: [{purpose: ground combat, roll: 4}]
  expect:
    events:
      - {kind: battle, exchanges: [{volleys: [{role: green+red}, {}]}, {}, {volleys: [{role: red}, {}]}], words: "~quitting their allies"}

- id: surrender-on-terms
  rule: fgc.combat.surrender
  about: A force can give up by order, and agreed terms send it home with its equipment.
  tables: {combat: {rounds: 1}}
  state:
    factions:
      red: {permanent_mp: 99, units: {r1: {name: Van, fp: 20, hex: "1012", world: redgate}}}
      blue: {units: {b1: {name: Wall, fp: 16, hex: "1013", world: bluegate}}}
  orders: *invasion
  dice: [{purpose: ground combat, roll: 4}]
  then:
    - orders: {blue: [{withdraw: Bluegate, surrender: yes}]}
      gm: {terms-1013-blue: safe conduct}
      expect:
        outcomes: {blue: [done]}
        state:
          hexes: {"1013": {worlds: {bluegate: {owner: red}}}}
          factions: {blue: {units: {b1: {world: bluefield}}}, red: {units: {$count: 1}}}

- id: ransom
  rule: [fgc.combat.surrender, fgc.econ.commerce]
  about: Prisoners are freed by a trade.
  state: {factions: {red: {prisoners: {blue: 3}}, blue: {rp: 5}}}
  orders:
    red: [{trade: blue, give_prisoners: yes, get_rp: 3}]
    blue: [{trade: red, get_prisoners: yes, give_rp: 3}]
  expect:
    state: {factions: {red: {prisoners: {$count: 0}, rp: 5.5}}}

- id: no-warheads-in-a-trial
  rule: [fgc.order.trial, fgc.nuke.use]
  about: A garrison cannot answer a small bid with the warheads of troops that it did not bid.
  state:
    factions:
      red: {tech: clan, permanent_mp: 99, units: {r1: {name: Bid, fp: 2, hex: "1012", world: redgate}}}
      blue:
        tech: clan
        standing: {nuclear_release: on forces}
        units: {b1: {name: Wall, fp: 40, warheads: 1, hex: "1013", world: bluegate}}
  orders: *challenge
  expect:
    events: [{kind: battle, action: trial, exchanges: {$count: 1}}]
    no_events: [{kind: nuclear_terror}]
