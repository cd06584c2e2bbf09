- id: hostile-depth
  rule: fgc.move.hostile-depth
  about: A raid may enter two hostile hexes, an invasion only its target, and a battle any number.
  state: &army
    hexes:
      "1013":
        worlds:
          bluegate: {improvements: [{kind: MF}, {kind: SY}]}
          bluemoon: {name: Bluemoon, owner: blue}
    factions:
      green: {friends: [red]}
      red:
        friends: [green]
        permanent_mp: 200
        units:
          r1: {name: A, fp: 2, hex: "1012", world: redgate}
          r2: {name: B, fp: 2, hex: "1012", world: redgate}
          r3: {name: C, fp: 2, hex: "1012", world: redgate}
          r4: {name: Elite, fp: 7, skill: elite, hex: "1012", world: redgate}
          r5: {name: Wing, fp: 6, arm: aerospace, hex: "1012", world: redgate}
          r6: {name: Infantry, fp: 0, hex: "1012", world: redgate}
          r7: {name: Distant, fp: 1, mobility: lfb mobile, hex: "1006"}
          r8: {name: Fort, fp: 5, mobility: static, hex: "1012", world: redgate}
          r9: {name: Lance, fp: 0.2, hex: "1012", world: redgate}
  orders:
    red:
      - {raid: Bluefield, with: A, via: Bluegate}
      - {raid: Bluehome, with: B, via: [Bluegate, Bluefield]}
      - {invade: Bluefield, with: C, via: Bluegate}
      - {attack: Bluehome, with: Elite, via: [Bluegate, Bluefield]}
  expect:
    check:
      red:
        errors: ["~A raid may enter only 2 hostile hexes", "~An invasion may cross no hostile hex"]
    events: [{kind: intruders, to: blue, crossings: [{hex: "1013", fp: 12.5}, {hex: "1014", fp: 10.5}]}]

- id: invasion-goes-round
  rule: fgc.move.hostile-depth
  about: An invasion finds a longer way that crosses nothing hostile, and pays for it.
  state: *army
  orders: {red: [{invade: Bluefield, with: A}]}
  expect:
    check: {red: {errors: [], warnings: [], budget: {MP: {asked: 6}}}}
    no_events: [{kind: intruders}]

- id: targets-that-cannot-be-attacked
  rule: [fgc.hex.worlds, fgc.move.allied]
  about: Member worlds, one's own and an ally's are all refused, as is a hex where a world is needed.
  state: *army
  orders:
    red:
      - {invade: Bluemoon, with: A}
      - {raid: Redfield, with: A}
      - {attack: Greenhome, with: A}
      - {attack: "1013", in: ground, with: A}
      - {raid: Freehold, with: A}
  expect:
    check:
      red:
        errors: ["~you can attack “Bluegate”", "~Redfield is yours", "~your ally, Green Realm",
                 "~1013 is a hex", "~nothing to steal"]

- id: forces-that-cannot-attack
  rule: [fgc.order.invasion, fgc.move.pirate, fgc.move.range, fgc.move.fast]
  about: Invasions need ground FP and no pirate point; battles need the right arm; all need the range.
  state: *army
  orders:
    red:
      - {invade: Bluegate, with: [Wing, Infantry]}
      - {invade: Bluegate, with: A, pirate: yes}
      - {invade: Bluegate, with: [A, Fort]}
      - {invade: Bluegate, with: Distant}
      - {attack: Bluegate, with: Wing}
      - {attack: "1013", with: A}
      - {invade: Bluegate, with: A, target_priority: Bleu Realm}
  expect:
    check:
      red:
        errors: ["~needs ground FP", "~cannot use pirate transit", "~Fort is static",
                 "~7 hexes from Distant, with a range of 6. Add “fast: yes”", "~“in: space”",
                 "~A battle in space needs", "~Did you mean “Blue Realm”"]

- id: raid-limits
  rule: [fgc.combat.raid, fgc.order.recon-raid]
  about: Skill counts towards the 10 FP, recon has a minimum, and two raids on one world both fall.
  state: *army
  orders:
    red:
      - {raid: Bluegate, with: Elite}
      - {raid: Bluegate, with: Lance, for: recon}
      - {raid: Bluegate, with: Infantry}
      - {raid: Bluegate, with: A}
      - {raid: Bluegate, with: B, for: recon}
  expect:
    check:
      red:
        errors: ["~at most 10 FP, and this force has 10.5", "~needs 0.25 FP", "~0 FP cannot raid",
                 "~one raid this turn on Bluegate (1013), on lines 4 and 5", "~lines 4 and 5"]

- id: destroy-raid-requirements
  rule: fgc.order.destroy-raid
  about: The target must exist, and the force must be big enough and of the right kind.
  state: *army
  orders:
    red:
      - {raid: Bluegate, with: A, target: MF}
      - {raid: Bluegate, with: Wing, target: military factory}
      - {raid: Bluegate, with: [A, B, C], target: shipyard}
      - {raid: Bluegate, with: Wing, target: RS}
      - {raid: Bluegate, with: Wing, for: destroy}
      - {raid: Bluefield, with: Wing, for: destroy}
      - {raid: Bluegate, with: Wing, for: recon, target: SY}
      - {raid: Bluegate, with: Wing, target: SY}
  expect:
    check:
      red:
        errors: ["~needs 2.5 FP", "~Only ground forces", "~Only space forces", "~has no recharge station",
                 "~Say what to destroy", "~no improvement", "~has no “target”"]

- id: raid-repeats-until-cancelled
  rule: fgc.admin.orders
  about: A repeating raid runs again unasked, is not doubled by being sent again, and ends when cancelled.
  state: *army
  orders: &again {red: [{raid: Bluegate, with: A, for: recon, repeat: yes}]}
  expect: &one_raid
    ledger: {red: {cyclical MP: {fgc.move.cost: -2}}}
    state: {factions: {red: {carried: {$count: 1, $has: [{order: {raid: bluegate, with: r1, for: recon}}]}}}}
  then:
    - expect: *one_raid
    - orders: *again
      expect: *one_raid
    - orders: {red: [{cancel: all}]}
      expect:
        ledger: {red: {cyclical MP: {fgc.move.cost: absent}}}
        state: {factions: {red: {carried: {$count: 0}}}}

- id: attack-from-within-the-hex
  rule: fgc.move.cost
  about: A force already in the target's hex attacks without a jump, and for nothing.
  state:
    factions: {red: {units: {r1: {name: Guards, fp: 5, hex: "1113"}}}}
  orders: {red: [{invade: Freehold, with: Guards}]}
  expect:
    check: {red: {errors: [], budget: {MP: {asked: 0}}}}
    state: {hexes: {"1113": {worlds: {freehold: {owner: red}}}}}

- id: raiders-must-be-able-to-reach-the-prize
  rule: [fgc.combat.raid, fgc.fp.marines]
  about: Marines can raid for nothing and WarShips can only scout, so they are refused unpaid.
  state:
    factions:
      red:
        permanent_mp: 20
        units:
          r1: {name: Marines, fp: 2, arm: marine, hex: "1012"}
          r2: {name: Cruiser, fp: 4, arm: naval, mobility: warship, hex: "1012"}
  orders:
    red:
      - {raid: Bluegate, with: Marines, for: recon}
      - {raid: Bluefield, with: [Marines, Cruiser]}
      - {raid: Greenhome, with: Cruiser, for: recon}
  expect:
    outcomes: {red: [refused, refused, done]}
    check: {red: {errors: ["~Marines cannot scout", "~could steal nothing"]}}
    ledger: {red: {cyclical MP: {fgc.move.cost: absent}}}

- id: passage-is-no-help-against-the-host
  rule: fgc.move.allied
  about: Leave to cross on the way to a fight is not leave to cross and attack the host.
  state:
    factions:
      blue: {passage: {red: attack}}
      red:
        permanent_mp: 20
        units:
          r1: {name: Guards, fp: 2, hex: "1012", world: redgate}
          r2: {name: Lancers, fp: 3, hex: "1012", world: redgate}
  orders:
    red:
      - {invade: Bluehome, with: Guards, via: ["1013", "1014"]}
      - {attack: Bluefield, with: Lancers, via: "1013"}
  expect:
    check: {red: {errors: ["~An invasion may cross no hostile hex"]}}
    events: [{kind: intruders, to: blue, crossings: [{hex: "1013", fp: 3}]}]
    no_events: [{kind: guests}]

- id: check-foresees-own-diplomacy
  rule: fgc.move.allied
  about: The check warns of what the faction's own alliance orders will do to its marches.
  state:
    factions:
      blue: {friends: [red]}
      green: {friends: [red]}
      red:
        friends: [blue]
        permanent_mp: 20
        units:
          r1: {name: Guards, fp: 2, hex: "1012", world: redgate}
          r2: {name: Lancers, fp: 3, hex: "1012", world: redgate}
  orders:
    red:
      - {invade: Greenhome, with: Guards}
      - {move: Lancers, to: Bluegate, avoid_hostile: true}
      - {ally: green}
      - {ally: blue, end: true}
  expect:
    check: {red: {warnings: ["~will call this off", "~will enter hostile hex 1013"]}}
    outcomes: {red: [skipped, skipped, done, done]}
