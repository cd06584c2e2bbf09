- id: raising-teams
  rule: fgc.sf.build
  about: Prices and times go by skill, and teams being raised count toward the three allowed.
  state: {factions: {red: {rp: 99}}}
  orders: {red: [{recruit: [Foxes, Owls], at: Redhome, skill: regular}]}
  expect:
    ledger: {red: {RP: {fgc.sf.build: -10}}}
    state: {factions: {red: {units: {$count: 2, $has: [{name: Owls, fp: 1, mobility: lfb mobile}]}}}}
  then:
    - orders: {red: [{recruit: Knives, at: Redhome}]}
      expect:
        ledger: {red: {RP: {fgc.sf.build: -12}}}
        events: [{kind: recruited, ready: 8}]
    - orders: {red: [{recruit: More, at: Redhome}]}
      expect: {check: {red: {errors: ["~You may have 3 teams"]}}}

- id: a-team-goes-unseen
  rule: fgc.sf.team
  about: Six hexes, free. No host or spy sees it, it defends nothing, and it gives no MP.
  state: &teams
    hexes: {"1013": {worlds: {bluegate: {improvements: [{kind: MF}]}}}}
    factions:
      red:
        rp: 99
        units: {r1: {name: Knives, fp: 1, skill: elite, mobility: lfb mobile, team: {}, hex: "1012", world: redgate}}
      blue:
        rp: 99
        permanent_mp: 99
        characters: {duke: {name: Duke Blue, vip: true, hex: "1013"}}
        units:
          b1: {name: Wall, fp: 20, skill: veteran, hex: "1013", world: bluegate}
          b2: {name: Shields, fp: 1, skill: elite, mobility: lfb mobile, team: {}, hex: "1013"}
  orders:
    red: [{move: Knives, to: "1018"}]
    blue: [{spy: garrison, at: Redgate}]
  dice: [{purpose: intelligence, roll: 10}]
  expect:
    check: {red: {budget: {MP: {available: 0, asked: 0}}, warnings: []}}
    events: [{kind: spy_garrison, present: []}]
    no_events: [{kind: intruders}]
    state: {factions: {red: {units: {r1: {hex: "1018"}}}}}

- id: a-team-raids
  rule: fgc.sf.team
  about: It always gets in, is named in the account, and is whole again by the end of the turn.
  state: *teams
  orders: {red: [{raid: Bluegate, with: Knives}]}
  dice: [{purpose: ground combat, roll: 5}, {purpose: raid muster, roll: 7}]
  expect:
    events: [{kind: battle, raid: {detected: false, transit: null}, words: "~Knives"}]
    state: {factions: {red: {units: {r1: {fp: 1, hex: "1012"}}}}}
  then:
    - orders: {red: [{attack: "1013", with: Knives}]}
      expect: {events: [{kind: battle, action: naval battle}], state: {factions: {red: {units: {r1: {arm: ground}}}}}}

- id: training-a-team
  rule: fgc.sf.training
  about: Heroic takes a success and 8.88 RP, and adds 1. Legendary takes three more.
  state: *teams
  orders: {red: [{train: Knives}, {mission: terrorism, team: Knives, at: Bluegate}]}
  dice: [{purpose: special operation, roll: 10}]
  expect:
    outcomes: {red: [refused, done]}
  then:
    - orders: {red: [{train: Knives}]}
      expect: {ledger: {red: {RP: {fgc.train.cost: -8.88}}}}
    - orders: {red: [{train: Knives}, {mission: terrorism, team: Knives}]}
      dice: [{purpose: special operation, roll: 9}]
      expect:
        check: {red: {errors: ["~needs 3 successful missions"]}}
        events: [{kind: operated, total: 10}]

- id: heroic-as-printed
  rule: fgc.sf.training
  about: The option gives Heroic teams the rulebook's +2.
  tables: {options: {heroic: as printed}}
  state:
    factions:
      red: {units: {r1: {name: Knives, fp: 1, skill: heroic, mobility: lfb mobile, team: {}, hex: "1012"}}}
  orders: {red: [{mission: terrorism, team: Knives, at: Bluegate}]}
  dice: [{purpose: special operation, roll: 8}]
  expect:
    events: [{kind: operated, total: 10, what: succeeded}]

- id: terrorism
  rule: [fgc.sf.terrorism, fgc.sf.escape]
  about: A 9 fails, and the team escapes unknown on 8. A 10 brings three turns of terror.
  state: *teams
  orders: &terror {red: [{mission: terrorism, team: Knives, at: Bluegate}]}
  dice: [{purpose: special operation, roll: 9}, {purpose: escape, roll: 8}]
  expect:
    events: [{kind: infiltrated, to: blue, succeeded: false, culprit: null}]
    ledger: {red: {RP: {fgc.sf.terrorism: -2}}}
  then:
    - orders: *terror
      dice: [{purpose: special operation, roll: 10}]
      expect: {state: {hexes: {"1013": {terrorized_until: 5}}}}

- id: a-damaged-team
  rule: fgc.sf.escape
  about: On 5 it is identified, and rebuilds only once it is back in a friendly hex.
  state: *teams
  orders: *terror
  dice: [{purpose: special operation, roll: 5}, {purpose: escape, roll: 5}, {purpose: team repairs, roll: 1}]
  expect:
    events: [{kind: infiltrated, culprit: red}]
  then:
    - orders: *terror
      expect: {outcomes: {red: [refused]}, state: {factions: {red: {units: {r1: {team: {repair_turns: 1}}}}}}}
    - orders: {red: [{move: Knives, to: Redgate}]}
    - expect: {events: [{kind: recruited, what: rebuilt}]}

- id: a-team-that-surrenders
  rule: [fgc.sf.escape, fgc.intel.disinformation]
  about: No disguise survives a surrender.
  state: *teams
  orders: &framed
    red: [{mission: terrorism, team: Knives, at: Bluegate}, {deceive: disguise, at: Bluegate, blame: green}]
  dice: &surrounded
    - {purpose: intelligence, roll: 9}
    - {purpose: special operation, roll: 5}
    - {purpose: escape, roll: 3}
  expect:
    events: [{kind: infiltrated, culprit: red, team_lost: true}]
    state: {factions: {red: {units: {$count: 0}}}}

- id: a-team-that-dies
  rule: [fgc.sf.escape, fgc.intel.disinformation]
  about: The dead keep theirs.
  state: *teams
  orders: *framed
  standing: {red: {if_surrounded: die}}
  dice: *surrounded
  expect:
    events: [{kind: infiltrated, culprit: green, team_lost: true}]

- id: sf-sabotage
  rule: fgc.sf.sabotage
  about: 8, less 1 for a veteran, with +1 bought and +1 for any target, is 2d6 turns offline.
  state:
    hexes: {"1013": {worlds: {bluegate: {improvements: [{kind: MF}]}}}}
    factions:
      red: {rp: 99, units: {r1: {name: Knives, fp: 1, skill: veteran, mobility: lfb mobile, team: {}, hex: "1012"}}}
  orders: {red: [{mission: sabotage, team: Knives, at: "1013", bonus: +1}]}
  dice: [{purpose: special operation, roll: 8}, {purpose: offline, roll: 6}]
  expect:
    ledger: {red: {RP: {fgc.sf.sabotage: -10}}}
    events: [{kind: operated, total: 9, offline_turns: 6}, {kind: sabotaged, to: public, factions: [blue]}]
    state: {hexes: {"1013": {worlds: {bluegate: {improvements: [{offline_until: 7}]}}}}}
  then:
    - orders: {red: [{mission: sabotage, team: Knives, target: MF}]}
      dice: [{purpose: special operation, roll: 11}]
      expect: {state: {hexes: {"1013": {worlds: {bluegate: {improvements: []}}}}}}

- id: guards
  rule: fgc.sf.protect
  about: An attacker must deal them a quarter, and then rolls at -2 less their bonus.
  state: *teams
  orders: &guarded
    red: [{mission: sabotage, team: Knives, at: Bluegate, target: MF}]
    blue: [{mission: protect hex, team: Shields, bonus: +1}]
  dice: [{purpose: ground combat, roll: 2}, {purpose: escape, roll: 8}]
  expect:
    events: [{kind: operated, to: red, what: stopped}]
    ledger: {blue: {RP: {fgc.sf.protect: -2}}}
  then:
    - orders: *guarded
      dice: [{purpose: ground combat, roll: 7}, {purpose: special operation, roll: 11}]
      expect: {events: [{kind: operated, to: red, total: 8, what: succeeded}]}

- id: team-against-team
  rule: fgc.sf.attack-team
  about: The bonus counts on the one exchange, and the team that deals less must escape.
  state: *teams
  orders: {red: [{mission: attack team, team: Knives, at: "1013", bonus: +2}]}
  dice: [{purpose: ground combat, roll: 6}, {purpose: escape, role: blue, roll: 2}]
  expect:
    outcomes: {red: [done]}
    ledger: {red: {RP: {fgc.sf.attack-team: -20}}}
    state: {factions: {blue: {units: {b2: absent}}}}
    no_events: [{to: public}]

- id: disrupt-communications
  rule: fgc.sf.disrupt
  about: A 12 keeps 15% of the enemy from the chosen round. With no fight there is no roll.
  state: &landing
    factions:
      red:
        rp: 99
        permanent_mp: 99
        standing: {retreat_when: 100%}
        units:
          r1: {name: Knives, fp: 1, skill: elite, mobility: lfb mobile, team: {}, hex: "1012"}
          r2: {name: Van, fp: 10, hex: "1012", world: redgate}
      blue: {units: {b1: {name: Wall, fp: 20, hex: "1013", world: bluegate}}}
  orders: {red: [{mission: disrupt communications, team: Knives, at: Bluegate}]}
  expect:
    events: [{kind: operated, what: no fight}]
  then:
    - orders:
        red: [{mission: disrupt communications, team: Knives, strike_round: 2}, {invade: Bluegate, with: Van}]
      dice: [{purpose: special operation, roll: 12}, {purpose: ground combat, roll: 4}]
      expect:
        events: [{kind: battle, exchanges: [{volleys: [{}, {fp: 20}]}, {volleys: [{}, {fp: 15.51}]}, {volleys: [{}, {fp: 17.25}]}]}]

- id: destroy-supplies
  rule: fgc.sf.supplies
  about: Each 12 sidelines another 15% for the turn.
  state: *landing
  orders: {red: [{mission: destroy supplies, team: Knives, at: Bluegate, again: yes}, {invade: Bluegate, with: Van}]}
  dice:
    - {purpose: special operation, roll: 12}
    - {purpose: special operation, count: 2, roll: 11}
    - {purpose: escape, roll: 8}
    - {purpose: ground combat, roll: 4}
  expect:
    ledger: {red: {RP: {fgc.sf.supplies: -2}}}
    events: [{kind: battle, exchanges: [{volleys: [{}, {fp: 17}]}, {volleys: [{}, {fp: 12.78}]}, {}]}]

- id: revolt
  rule: fgc.sf.revolt
  about: An 11 raises 2d6 FP, who contest the hex, and next turn free an undefended world.
  state: *landing
  orders: {red: [{mission: revolt, team: Knives, at: Bluefield}]}
  dice: [{purpose: special operation, roll: 11}, {purpose: rebels, roll: 7}]
  expect:
    ledger: {red: {RP: {fgc.sf.revolt: -25}}}
    state: {hexes: {"1014": {contested: true, terrorized_until: 4, worlds: {bluefield: {rebels: 7, owner: blue}}}}}
  then:
    - gm: {rebels-bluefield: wait}
      expect: {state: {hexes: {"1014": {worlds: {bluefield: {rebels: 7}}}}}}
    - expect: {state: {hexes: {"1014": {contested: false, worlds: {bluefield: {rebels: 0, owner: null}}}}}}

- id: revolt-crushed
  rule: fgc.sf.revolt
  about: A garrison fights it, and is hurt by it.
  state:
    hexes: {"1013": {worlds: {bluegate: {rebels: 5}}}}
    factions: {blue: {units: {b1: {name: Wall, fp: 20, hex: "1013", world: bluegate}}}}
  dice: [{purpose: ground combat, roll: 7}]
  expect:
    events: [{kind: rising, what: crushed}]
    state: {hexes: {"1013": {worlds: {bluegate: {rebels: 0, owner: blue}}}}, factions: {blue: {units: {b1: {fp: 18.25}}}}}

- id: headhunting
  rule: [fgc.sf.headhunting, fgc.char.harm]
  about: The veterans fight as regulars for the turn. On 12 the GM confirms their commander's death.
  state: *teams
  orders:
    red: [{mission: headhunting, team: Knives, at: Bluegate}]
    blue: [{character: Duke Blue, commands: Wall}, {attack: Redgate, with: Shields}]
  dice: [{purpose: special operation, roll: 12}]
  gm: {commander-blue-duke: dead}
  expect:
    events: [{kind: fortune, to: public, what: killed, name: Duke Blue}]
    state: {factions: {blue: {characters: {$count: 0}, units: {b1: {skill: veteran}}}}}

- id: headhunted-in-battle
  rule: fgc.sf.headhunting
  about: Regulars fight as green.
  state: *landing
  orders: {red: [{mission: headhunting, team: Knives, at: Bluegate}, {attack: Bluegate, with: Van}]}
  dice: [{purpose: special operation, roll: 8}, {purpose: ground combat, roll: 4}]
  expect:
    events: [{kind: battle, exchanges: [{volleys: [{}, {fp: 16}]}]}]
    state: {factions: {blue: {units: {b1: {skill: regular}}}}}

- id: assassination
  rule: fgc.sf.assassination
  about: A 10 wounds and foils a kidnapping, an 11 takes the VIP, and the captor decides their fate.
  state: *teams
  orders: &kidnap {red: [{mission: kidnapping, team: Knives, at: Bluegate, target: Duke Blue, against: blue}]}
  dice: [{purpose: special operation, roll: 10}, {purpose: wound, roll: 4}, {purpose: escape, roll: 8}]
  expect:
    outcomes: {red: [failed]}
    ledger: {red: {RP: {fgc.sf.assassination: -15}}}
    state: {factions: {blue: {characters: {duke: {out_until: 5, held_by: null}}}}}
  then:
    - orders: *kidnap
      dice: [{purpose: special operation, roll: 11}]
      expect: {views: {red: {captives: {blue: [Duke Blue]}}}}
    - orders: {red: [{captive: Duke Blue, fate: release}]}
    - orders: {red: [{mission: assassination, team: Knives, target: Duke Blue, against: blue}]}
      dice: [{purpose: special operation, roll: 12}]
      expect: {state: {factions: {blue: {characters: {$count: 0}}}}}

- id: steal-transports
  rule: fgc.sf.steal-transports
  about: It is refused by name.
  state: *teams
  orders: {red: [{mission: Steal Transports, team: Knives}]}
  expect:
    check: {red: {errors: ["~withdrawn from the game"]}}
    outcomes: {red: [refused]}

- id: tracing-a-team
  rule: [fgc.intel.formation, fgc.intel.counter]
  about: A team that acted last turn can be found without its name. Counterintelligence does not touch it.
  state: *teams
  orders:
    red: [{mission: terrorism, team: Knives, at: Bluegate}]
    blue: [{spy: counterintelligence, bonus: +3}, {spy: team, at: Bluegate}]
  dice: [{purpose: special operation, roll: 10}, {purpose: intelligence, roll: 10}]
  expect:
    outcomes: {red: [done], blue: [done, failed]}
  then:
    - orders: {red: [{move: Knives, to: Redhome}], blue: [{spy: team, at: Bluegate}]}
      dice: [{purpose: intelligence, roll: 10}]
      expect: {events: [{kind: spy_formation, tracks: [{start: "~1013", end: "~1010"}]}]}

- id: finding-a-vip
  rule: [fgc.intel.vip, fgc.sf.protect]
  about: A guard takes 2 off, so 12 tells that there is one and not which. Last turn can be asked too.
  state: *teams
  orders:
    red: [{spy: vip, name: Duke Blue, against: blue}, {spy: vip, name: Nobody, against: blue}]
    blue: [{mission: protect vip, team: Shields, target: Duke Blue}, {travel: Duke Blue, to: Bluehome}]
  dice: [{purpose: intelligence, roll: 12}]
  expect:
    outcomes: {red: [done, refused]}
    events: [{kind: spy_vip, place: "1013", guarded: true, guards: []}]
    state: {factions: {blue: {units: {b2: {hex: "1015"}}}}}
  then:
    - orders: {red: [{spy: vip, name: Duke Blue, against: blue, last_turn: yes}]}
      dice: [{purpose: intelligence, roll: 12}]
      expect: {events: [{kind: spy_vip, place: "1013", guards: [Shields (elite)]}]}
    - orders: {red: [{spy: vip, name: Duke Blue, against: blue}]}
      dice: [{purpose: intelligence, roll: 3}]
      expect: {outcomes: {red: [done]}, no_events: [{kind: spy_vip, place: "1015"}]}

- id: a-framed-raid
  rule: fgc.intel.disinformation
  about: The account, its dice and the victim's sighting all name Green. The loot is still Red's.
  state: *landing
  orders: &frame {red: [{raid: Bluegate, with: Van}, {deceive: disguise, at: Bluegate, blame: green}]}
  dice:
    - {purpose: intelligence, roll: 8}
    - {purpose: ground combat, place: bluegate/raid/green, role: green, roll: 7}
    - {purpose: ground combat, role: blue, roll: 4}
  expect:
    events: [{kind: battle, factions: [green, blue], words: "~Green Realm"}]
    no_events: [{to: public, words: "~Red"}, {to: public, words: "~Van"}, {to: blue, words: "~Red"}]
    state: {factions: {blue: {sightings: [{faction: green}]}}}
    ledger: {red: {RP: {fgc.order.resource-raid: 0.25, fgc.intel.disinformation: -5}}}

- id: a-frame-half-believed
  rule: fgc.intel.disinformation
  about: The GM sets the target. One short of it leaves the raiders unknown, and two short does nothing.
  state: *landing
  orders: *frame
  gm: {difficulty-red-disinformation-green: "10"}
  dice: [{purpose: intelligence, roll: 9}, {purpose: ground combat, roll: 4}]
  expect:
    events: [{kind: battle, factions: [blue], words: "~Persons Unknown"}]
    state: {factions: {blue: {sightings: []}}}
  then:
    - orders: *frame
      dice: [{purpose: intelligence, roll: 6}]
      expect: {events: [{kind: battle, factions: [red, blue]}]}

- id: a-rumour
  rule: fgc.intel.disinformation
  about: The public hears it without its source, in the GM's words if there are any.
  state: *landing
  orders: {red: [{deceive: rumour, about: The Duke is dead}]}
  dice: [{purpose: intelligence, roll: 8}]
  expect:
    events: [{kind: rumour, to: public, factions: [], text: "~The Duke is dead"}]

- id: a-roll-explains-itself
  rule: fgc.sf.sabotage
  about: Each modifier is named, and so is a natural roll that none can help.
  state: *teams
  orders: {red: [{mission: sabotage, team: Knives, at: Bluegate, bonus: +3}]}
  dice: [{purpose: special operation, roll: 4}, {purpose: escape, roll: 8}]
  expect:
    events:
      - {kind: operated, total: 8, words: "~+3 for your bonus, +1 for any target, making 8"}
      - {kind: operated, words: "~so low a natural roll"}

- id: a-mauled-team
  rule: fgc.sf.attack-team
  about: It is told that it was attacked, and not that it stood guard.
  state: *teams
  orders:
    red: [{mission: attack team, team: Knives, at: "1013", bonus: +2}]
    blue: [{mission: protect hex, team: Shields}]
  dice: [{purpose: ground combat, roll: 6}, {purpose: escape, role: blue, roll: 6}]
  expect:
    outcomes: {blue: [failed]}
    events:
      - {kind: operated, to: blue, what: mauled}
      - {kind: operated, to: red, words: "~It dealt 0.75 FP and took 0.5"}
      - {kind: infiltrated, to: blue, words: "~Shields"}

- id: a-bodyguard-keeps-up
  rule: fgc.sf.protect
  about: A repeated guard follows its VIP any distance, but one out of reach hinders no spy.
  state: *teams
  orders: {blue: [{mission: protect vip, team: Shields, target: Duke Blue, repeat: yes}, {travel: Duke Blue, to: "1019"}]}
  then:
    - orders: {blue: [{travel: Duke Blue, to: "1025"}]}
    - orders: {blue: [{travel: Duke Blue, to: "1040"}]}
      expect: {state: {factions: {blue: {carried: {$count: 1}, units: {b2: {hex: "1025"}}}}}}
    - orders: {red: [{spy: vip, name: Duke Blue, against: blue}]}
      dice: [{purpose: intelligence, roll: 10}]
      expect: {events: [{kind: spy_vip, guarded: false}]}

- id: teams-spare-friends-and-miss-the-hidden
  rule: [fgc.sf.sabotage, fgc.sf.headhunting]
  about: A team leaves its own guest facility alone, tells no ally of its work, and finds no hidden garrison.
  state:
    hexes:
      "1013": {worlds: {bluegate: {improvements: [{kind: MF, guest: red}]}, moon: {name: Moon, owner: green}}}
      "1112": {worlds: {den: {name: Den, status: control world, hidden: true, owner: blue}}}
    factions:
      green: {friends: [red]}
      red:
        rp: 99
        friends: [green]
        units: {r1: {name: Knives, fp: 1, skill: elite, mobility: lfb mobile, team: {}, hex: "1012"}}
      blue: {units: {b1: {name: Wall, fp: 20, hex: "1112", world: den}}}
  orders: {red: [{mission: sabotage, team: Knives, at: Bluegate}]}
  expect: {outcomes: {red: [refused]}}
  then:
    - orders: {red: [{mission: headhunting, team: Knives, at: "1112"}]}
      expect: {events: [{kind: operated, what: no target}]}
    - orders: {red: [{mission: terrorism, team: Knives, at: Bluegate}]}
      expect:
        events: [{kind: infiltrated, to: blue}]
        no_events: [{kind: infiltrated, to: green}]

- id: hidden-rebels-make-no-news
  rule: fgc.sf.revolt
  about: Whichever faction's id comes first.
  state: {hexes: {"1112": {worlds: {den: {name: Den, hidden: true, owner: blue, rebels: 3}}}}}
  expect: {no_events: [{to: public}]}
