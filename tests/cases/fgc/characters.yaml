- id: making-a-vip
  rule: fgc.char.vip
  about: Characters are free and secret. The GM rules on VIPs, whose names are then known.
  orders: {red: [{character: Duke Red, vip: head of state}, {character: Cook, at: Redgate}]}
  expect:
    outcomes: {red: [done, done]}
    views: {blue: {vips: {red: [Duke Red]}}}
    no_events: [{to: public, name: Cook}]
  then:
    - orders: {red: [{character: Cook, retire: yes}]}
      expect: {state: {factions: {red: {characters: {$count: 1}}}}}

- id: not-a-vip
  rule: fgc.char.vip
  about: The GM can say no.
  state: &people
    factions:
      red:
        permanent_mp: 99
        units: {r1: {name: Van, fp: 5, hex: "1012", world: redgate}}
        characters:
          cook: {name: Cook, hex: "1012"}
          duke: {name: Duke Red, vip: true, hex: "1012"}
      blue: {characters: {spy: {name: Spy, hex: "1012"}, envoy: {name: Envoy, vip: true, hex: "1012"}}}
  orders: {red: [{character: Cook, vip: makes good soup}]}
  gm: {vip-red-cook: "no"}
  expect:
    state: {factions: {red: {characters: {cook: {vip: false}}}}}

- id: characters-travel
  rule: fgc.char.movement
  about: Five hexes, or eighteen for a VIP, or wherever their unit goes.
  state: *people
  orders: {red: [{travel: Cook, to: "1018"}, {travel: Duke Red, to: "1030"}]}
  expect:
    outcomes: {red: [refused, done]}
  then:
    - orders: {red: [{travel: Cook, aboard: Van}, {move: Van, to: Redhome}]}
      expect: {state: {factions: {red: {characters: {cook: {hex: "1010"}, duke: {hex: "1030"}}}}}}

- id: characters-and-blockades
  rule: fgc.char.movement
  about: A blockade stops them, and one who is caught running it is a captive.
  state:
    hexes: {"1012": {blockaded_by: [blue]}}
    factions:
      red: {characters: {duke: {name: Duke Red, vip: true, hex: "1012"}}}
      blue: {units: {b1: {name: Cordon, fp: 5, arm: aerospace, hex: "1012", blockading: "1012"}}}
  orders: {red: [{travel: Duke Red, to: Redhome}]}
  expect:
    outcomes: {red: [failed]}
  then:
    - orders: {red: [{travel: Duke Red, to: Redhome, run_blockade: yes}]}
      dice: [{purpose: blockade run, roll: 7}]
      expect: {state: {factions: {red: {characters: {duke: {held_by: blue}}}}}}
    - orders: {blue: [{captive: Duke Red, fate: execute}], red: [{travel: Duke Red, to: Redhome}]}
      gm: {harm-red-duke: "no"}
      expect: {outcomes: {blue: [failed], red: [refused]}}
    - orders: {blue: [{captive: Duke Red, fate: execute}]}
      expect: {state: {factions: {red: {characters: {$count: 0}}}}}

- id: harm-needs-consent-or-power
  rule: fgc.char.harm
  about: Blue cannot force a duel in Red's hex. Red can, but a VIP slips away on initiative.
  state: *people
  orders:
    red: [{duel: Duke Red, opponent: Envoy, against: blue}]
    blue: [{duel: Spy, opponent: Cook, against: red}]
  dice: [{purpose: initiative, role: red, roll: 6}, {purpose: initiative, role: blue, roll: 7}]
  expect:
    events: [{kind: fortune, to: red, what: slipped away}, {kind: fortune, to: blue, what: no duel}]
    no_events: [{kind: duel}]

- id: a-duel
  rule: fgc.char.duel
  about: All seven rounds are fought. Each win from the second injures, and the third and fourth test.
  state: *people
  orders: &brawl {red: [{duel: Cook, opponent: Spy, against: blue}]}
  dice:
    - {purpose: duel, role: red, roll: 4}
    - {purpose: duel, role: blue, roll: 3}
    - {purpose: duel, role: blue, round: 1, count: 0, roll: 4}
    - {purpose: duel, role: blue, round: 5, roll: 5}
    - {purpose: knockout, roll: 3}
    - {purpose: death, roll: 9}
    - {purpose: injury, roll: 6}
  expect:
    events:
      - kind: duel
        to: public
        winner: 0
        ending: points
        bouts: [{rolls: [4, 3], injuries: []}, {injuries: [concussion]}, {}, {}, {winner: 1}, {injuries: []}, {}]
  then:
    - orders: *brawl
      dice: [{purpose: duel, role: red, roll: 4}, {purpose: duel, role: blue, roll: 3}, {purpose: knockout, roll: 6}]
      expect: {events: [{kind: duel, ending: knockout, bouts: {$count: 3}}]}
    - orders: *brawl
      dice:
        - {purpose: duel, role: red, roll: 4}
        - {purpose: duel, role: blue, roll: 3}
        - {purpose: knockout, roll: 3}
        - {purpose: death, roll: 10}
      expect: {state: {factions: {blue: {characters: {spy: absent}}}}}

- id: duel-weapons
  rule: [fgc.char.weapons, fgc.char.duel]
  about: The better of weapon and phenotype counts. A gun cancels both, and keeps hitting.
  state:
    factions:
      red: {characters: {giant: {name: Giant, phenotype: elemental, weapon: simple, hex: "2020"}}}
      blue: {characters: {ace: {name: Ace, phenotype: clan pilot, hex: "2020"}}}
  orders:
    red: &giant [{duel: Giant, opponent: Ace, against: blue}]
    blue: [{duel: Ace, opponent: Giant, against: red}, {character: Ace, weapon: powered}]
  dice: [{purpose: duel, roll: 3}, {purpose: knockout, roll: 1}]
  expect:
    outcomes: {red: [done], blue: [done, done]}
    events: [{kind: duel, modifiers: {$has: [2, 3]}}]
  then:
    - orders:
        red: *giant
        blue: [{duel: Ace, opponent: Giant, against: red}, {character: Ace, weapon: firearm}]
      dice:
        - {purpose: duel, roll: 3}
        - {purpose: extra shot, roll: 3}
        - {purpose: extra shot, count: 2, roll: 2}
        - {purpose: knockout, roll: 1}
      expect: {events: [{kind: duel, modifiers: {$has: [0, 1]}, bouts: [{extra_hits: 2}], ending: knockout}]}

- id: a-commander-falls
  rule: [fgc.char.harm, fgc.combat.crit-ground]
  about: A critical event reaches a named commander, who by default is only wounded.
  state:
    factions:
      red: {permanent_mp: 99, units: {r1: {name: Van, fp: 10, hex: "1012", world: redgate}}}
      blue:
        units: {b1: {name: Wall, fp: 20, hex: "1013", world: bluegate}}
        characters: {duke: {name: Duke Blue, hex: "1013", aboard: b1, commands: true}}
  orders: {red: [{attack: Bluegate, with: Van}]}
  dice:
    - {purpose: ground combat, role: red, roll: 8}
    - {purpose: ground combat, role: blue, roll: 4}
    - {purpose: ground critical check, roll: 8}
    - {purpose: ground critical event, roll: 5}
  expect:
    questions: {commander-blue-duke: {default: wounded}}
    state: {factions: {blue: {characters: {duke: {out_until: 2}}}}}

- id: consent-is-not-borrowed
  rule: fgc.char.harm
  about: Green's like-named character cannot accept a duel for Blue's.
  state:
    factions:
      red: {characters: {cook: {name: Cook, hex: "2020"}}}
      blue: {characters: {spy: {name: Spy, hex: "2020"}}}
      green: {characters: {spy: {name: Spy, hex: "2020"}}}
  orders:
    red: [{duel: Cook, opponent: Spy, against: blue}]
    green: [{duel: Spy, opponent: Cook, against: red}]
  expect: {no_events: [{kind: duel}]}

- id: a-vip-retires-in-public
  rule: fgc.char.vip
  about: Their name leaves every rival's list, so the news says why.
  state: *people
  orders: {red: [{character: Duke Red, retire: yes}, {character: Cook, retire: yes}]}
  expect:
    events: [{kind: fortune, to: public, name: Duke Red, words: "~of Red Realm, leaves the story"}]
    no_events: [{to: public, name: Cook}]

- id: no-leaving-a-voyage
  rule: fgc.char.movement
  about: A passenger cannot arrive before the ship.
  state:
    factions:
      red:
        units: {r1: {name: Van, fp: 5, hex: "1012", away_until: 4}}
        characters: {cook: {name: Cook, hex: "1012", aboard: r1}}
  orders: {red: [{travel: Cook, to: Redhome}]}
  expect: {check: {red: {errors: ["~on a voyage with Van"]}}}
