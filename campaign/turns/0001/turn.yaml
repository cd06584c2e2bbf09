turn: 1
opened: "2026-12-25T11:25:24Z"
deadline: "2027-01-08T23:59:00Z"
commitments:
  open: 6c36ccf5e43d27a44923148bce02afbf1a0fc988605c35ad263264a3e7b7c865
  covert: 47d2a2b31cbd2b09e2274fbfabc2d094d3f6a6a2b1a2ebef969c9d5e9aa04f30
result:
  resolved: "2026-12-25T11:25:26Z"
  engine: 0.1.0+20b1885aacf9
  open_seed: bd8500061cee87016f4150e0fb752d34deea327c88ee163f26345ec07af37e00
  orders:
    cargard:
      - file: 0-bot-20261225-112525-575876.yaml
        sha256: b47805ee6f5e6a91886cb7389074fa02b54a60e7ba3923ccc1ac1ba1e7c73e8c
        counted: true
    lanus:
      - file: 0-bot-20261225-112525-580507.yaml
        sha256: 94a544f112439114c2285bd806c2603510434ec22a6dbde8c97b0e87a0707831
        counted: true
    lynx:
      - file: 0-bot-20261225-112525-584046.yaml
        sha256: ef294d2658f10c3abaa813e0a6ccc2d60098c5cad5de9289a1c82177e4fee56d
        counted: true
    ulai:
      - file: 0-bot-20261225-112525-586931.yaml
        sha256: 31f52dfb33c7a31acafc958cac8d1145574ef9574ab1ec4b2afa22618c92217e
        counted: true
  changes:
    - site: garora
      name: Garora
      cell: "2228"
      after: lynx
    - site: noruron
      name: Noruron
      cell: "2323"
      after: cargard
    - site: ilamion
      name: Ilamion
      cell: "2329"
      after: ulai
  standings:
    cargard:
      Worlds: 46
      Hexes: 26
      Income: 10.5
      Factories: 2
      Shipyards: 1
    lanus:
      Worlds: 24
      Hexes: 14
      Income: 5
      Factories: 1
      Shipyards: 0
    lynx:
      Worlds: 29
      Hexes: 16
      Income: 6.75
      Factories: 1
      Shipyards: 0
    ulai:
      Worlds: 18
      Hexes: 12
      Income: 5
      Factories: 1
      Shipyards: 0
  events:
    - kind: world_taken
      section: Conquests
      text: Clan Sun Lynx takes the independent control world Garora (2228).
      place: "2228"
      factions:
        - lynx
      data:
        world: Garora
        status: control world
        victor: lynx
        loser: ~
        improvements: []
    - kind: world_taken
      section: Conquests
      text: Ulai Empire takes the independent control world Ilamion (2329).
      place: "2329"
      factions:
        - ulai
      data:
        world: Ilamion
        status: control world
        victor: ulai
        loser: ~
        improvements: []
    - kind: world_taken
      section: Conquests
      text: Cargard Dominion takes the independent control world Noruron (2323).
      place: "2323"
      factions:
        - cargard
      data:
        world: Noruron
        status: control world
        victor: cargard
        loser: ~
        improvements: []
    - kind: battle
      section: Battles
      page: battle-2726
      title: Invasion of Dalildale
      text: "Lanus Empire failed to take Dalildale from Cargard Dominion, after 1 ground battle. Losses, counting skill: Lanus Empire 13.19 FP; Cargard Dominion 8.74 FP."
      blocks:
        - heading: Forces
        - table:
            - - Faction
              - Unit
              - Type
              - Skill
              - FP before
              - FP after
            - - Lanus Empire
              - 16th Valon Flotilla
              - jumpship flotilla
              - veteran
              - "8.75"
              - "5.45"
            - - Lanus Empire
              - 21st Narane Dragoons
              - heavy mech regiment
              - green
              - "8.4"
              - "2.11"
            - - Lanus Empire
              - 14th Narane Armored Cavalry
              - armor regiment
              - green
              - "3.8"
              - "1.09"
            - - Lanus Empire
              - 21st Narane Interceptors
              - aerospace wing
              - green
              - "2.2"
              - "1.31"
            - - Cargard Dominion
              - 24th Tamimus Cuirassiers
              - heavy mech regiment
              - veteran
              - "13.13"
              - "11.89"
            - - Cargard Dominion
              - 19th Nareth Highlanders
              - heavy mech regiment
              - regular
              - "11.75"
              - "10.64"
            - - Cargard Dominion
              - 21st Nareth Armor
              - armor regiment
              - regular
              - "6.25"
              - "5.66"
            - - Cargard Dominion
              - 6th Tamimus Interceptors
              - aerospace wing
              - regular
              - "5"
              - destroyed
            - - Cargard Dominion
              - 8th Tamimus Militia
              - militia regiment
              - veteran
              - "5"
              - "4.53"
            - - Cargard Dominion
              - 7th Tamimus Militia
              - militia regiment
              - regular
              - "3.5"
              - "3.17"
        - heading: The dice
        - table:
            - - Round
              - Fight
              - Side
              - FP
              - Roll
              - Share
              - Events
              - Dealt
              - Lost
              - Recovered
              - Result
            - - "1"
              - space
              - Lanus Empire
              - "10.95"
              - 2 (1+1)
              - 10%
              - ""
              - "1"
              - "2.5"
              - "0.31"
              - ""
            - - "1"
              - space
              - Cargard Dominion
              - "5"
              - 8 (6+2)
              - 50%
              - ""
              - "2.5"
              - "1"
              - ""
              - won
            - - "2"
              - space
              - Lanus Empire
              - "8.76"
              - 7 (4+3)
              - 40%
              - ""
              - "3.5"
              - "1.5"
              - ""
              - won
            - - "2"
              - space
              - Cargard Dominion
              - "4"
              - 7 (5+2)
              - 40%
              - ""
              - "1.5"
              - "3.5"
              - "0.25"
              - ""
            - - "3"
              - space
              - Lanus Empire
              - "7.26"
              - 8 (2+6)
              - 50%
              - +110%
              - "7.5"
              - "0.5"
              - ""
              - won
            - - "3"
              - space
              - Cargard Dominion
              - "0.75"
              - 11 (6+5)
              - 65%
              - −15%
              - "0.5"
              - "0.75"
              - ""
              - wiped out
            - - "3"
              - ground
              - Lanus Empire
              - "12.2"
              - 6 (2+4)
              - 30%
              - ""
              - "3.75"
              - "10"
              - "1"
              - ""
            - - "3"
              - ground
              - Cargard Dominion
              - "39.63"
              - 6 (2+4) −1 = 5
              - 25%
              - ""
              - "10"
              - "3.75"
              - ""
              - won
        - text: "A side deals its share of the FP that it commits, changed by both sides' critical events and rounded to the nearest 0.25. Damage control recovers a part of each surviving unit's loss, rounded before skill."
        - heading: How it went
        - text: "Round 1. The space forces of Cargard Dominion bar the way to the surface. In space, Lanus Empire deals 1 FP and Cargard Dominion deals 2.5 FP. The critical check for Cargard Dominion is 2 (1+1), and nothing comes of it. A blunder by Lanus Empire gives Cargard Dominion a critical check of 4 (3+1), and nothing comes of it."
        - text: "Round 2. In space, Lanus Empire deals 3.5 FP and Cargard Dominion deals 1.5 FP. The interdiction by Cargard Dominion is broken."
        - text: "Round 3. In space, Lanus Empire deals 7.5 FP and Cargard Dominion deals 0.5 FP. The critical check for Lanus Empire is 12 (6+6), for 3 events. On 11 (5+6), unable to board anything, it closes to point-blank range for 100% more damage. On 5 (2+3), the enemy commander falls, leaving Cargard Dominion at −1 on later rolls. On 6 (4+2), valour saves the day, with 10% more damage dealt and 15% less taken. The critical check for Cargard Dominion is 4 (1+3), and nothing comes of it. The space force of Cargard Dominion is wiped out. The troops of Lanus Empire land. On the ground, Lanus Empire deals 3.75 FP and Cargard Dominion deals 10 FP."
        - text: "Round 4. The forces of Lanus Empire withdraw, having lost as much as their orders allow."
        - heading: Salvage
        - text: "23.5 FP of wreckage lay on the field. A roll of 7 (5+2), at +15 for an invasion, saves 22% of it, which rounds to 5.25 RP. Cargard Dominion gets 5.25 RP."
        - heading: Outcome
        - text: Dalildale stays with Cargard Dominion.
      place: "2726"
      factions:
        - lanus
        - cargard
      data:
        action: invasion
        world: Dalildale
        owner: cargard
        resumed: false
        forces:
          - factions:
              - lanus
            attacking: true
            units:
              - faction: lanus
                name: 16th Valon Flotilla
                type: jumpship flotilla
                skill: veteran
                before: 8.75
                after: 5.45
              - faction: lanus
                name: 21st Narane Dragoons
                type: heavy mech regiment
                skill: green
                before: 8.4
                after: 2.11
              - faction: lanus
                name: 14th Narane Armored Cavalry
                type: armor regiment
                skill: green
                before: 3.8
                after: 1.09
              - faction: lanus
                name: 21st Narane Interceptors
                type: aerospace wing
                skill: green
                before: 2.2
                after: 1.31
            lost: 13.19
            result: lost
          - factions:
              - cargard
            attacking: false
            units:
              - faction: cargard
                name: 24th Tamimus Cuirassiers
                type: heavy mech regiment
                skill: veteran
                before: 13.13
                after: 11.89
              - faction: cargard
                name: 19th Nareth Highlanders
                type: heavy mech regiment
                skill: regular
                before: 11.75
                after: 10.64
              - faction: cargard
                name: 21st Nareth Armor
                type: armor regiment
                skill: regular
                before: 6.25
                after: 5.66
              - faction: cargard
                name: 6th Tamimus Interceptors
                type: aerospace wing
                skill: regular
                before: 5
                after: 0
              - faction: cargard
                name: 8th Tamimus Militia
                type: militia regiment
                skill: veteran
                before: 5
                after: 4.53
              - faction: cargard
                name: 7th Tamimus Militia
                type: militia regiment
                skill: regular
                before: 3.5
                after: 3.17
            lost: 8.74
            result: ~
        exchanges:
          - round: 1
            arena: space
            volleys:
              - role: lanus
                fp: 10.95
                held_back: 0
                roll:
                  purpose: space combat
                  place: dalildale
                  round: 1
                  role: lanus
                  count: 0
                  sides: 6
                  faces:
                    - 1
                    - 1
                  forced: ~
                  reason: ""
                modifier: 0
                total: 2
                percent: 10
                target: cargard
                checks: []
                change_to:
                  cargard: 0
                dealt_to:
                  cargard: 1
                dealt: 1
                taken: 2.5
                lost: 2.5
                captured_by: {}
                recovered: 0.31
                destroyed: false
                disrupted: false
                routed: false
              - role: cargard
                fp: 5
                held_back: 0
                roll:
                  purpose: space combat
                  place: dalildale
                  round: 1
                  role: cargard
                  count: 0
                  sides: 6
                  faces:
                    - 6
                    - 2
                  forced: ~
                  reason: ""
                modifier: 0
                total: 8
                percent: 50
                target: lanus
                checks:
                  - roll:
                      purpose: space critical check
                      place: dalildale
                      round: 1
                      role: cargard
                      count: 0
                      sides: 6
                      faces:
                        - 1
                        - 1
                      forced: ~
                      reason: ""
                    against: lanus
                    blunder: false
                    events: []
                    forced_retreat: false
                  - roll:
                      purpose: space critical check
                      place: dalildale
                      round: 1
                      role: cargard
                      count: 1
                      sides: 6
                      faces:
                        - 3
                        - 1
                      forced: ~
                      reason: ""
                    against: lanus
                    blunder: true
                    events: []
                    forced_retreat: false
                change_to:
                  lanus: 0
                dealt_to:
                  lanus: 2.5
                dealt: 2.5
                taken: 1
                lost: 1
                captured_by: {}
                recovered: 0
                destroyed: false
                disrupted: false
                routed: false
            winner: cargard
            tied: false
          - round: 2
            arena: space
            volleys:
              - role: lanus
                fp: 8.76
                held_back: 0
                roll:
                  purpose: space combat
                  place: dalildale
                  round: 2
                  role: lanus
                  count: 0
                  sides: 6
                  faces:
                    - 4
                    - 3
                  forced: ~
                  reason: ""
                modifier: 0
                total: 7
                percent: 40
                target: cargard
                checks: []
                change_to:
                  cargard: 0
                dealt_to:
                  cargard: 3.5
                dealt: 3.5
                taken: 1.5
                lost: 1.5
                captured_by: {}
                recovered: 0
                destroyed: false
                disrupted: false
                routed: false
              - role: cargard
                fp: 4
                held_back: 0
                roll:
                  purpose: space combat
                  place: dalildale
                  round: 2
                  role: cargard
                  count: 0
                  sides: 6
                  faces:
                    - 5
                    - 2
                  forced: ~
                  reason: ""
                modifier: 0
                total: 7
                percent: 40
                target: lanus
                checks: []
                change_to:
                  lanus: 0
                dealt_to:
                  lanus: 1.5
                dealt: 1.5
                taken: 3.5
                lost: 3.5
                captured_by: {}
                recovered: 0.25
                destroyed: false
                disrupted: false
                routed: false
            winner: lanus
            tied: false
          - round: 3
            arena: space
            volleys:
              - role: lanus
                fp: 7.26
                held_back: 0
                roll:
                  purpose: space combat
                  place: dalildale
                  round: 3
                  role: lanus
                  count: 0
                  sides: 6
                  faces:
                    - 2
                    - 6
                  forced: ~
                  reason: ""
                modifier: 0
                total: 8
                percent: 50
                target: cargard
                checks:
                  - roll:
                      purpose: space critical check
                      place: dalildale
                      round: 3
                      role: lanus
                      count: 0
                      sides: 6
                      faces:
                        - 6
                        - 6
                      forced: ~
                      reason: ""
                    against: cargard
                    blunder: false
                    events:
                      - roll:
                          purpose: space critical event
                          place: dalildale
                          round: 3
                          role: lanus
                          count: 0
                          sides: 6
                          faces:
                            - 5
                            - 6
                          forced: ~
                          reason: ""
                        effect:
                          dealt: 100
                          spared: 0
                          own_rolls: 0
                          enemy_rolls: 0
                          capture: 0
                          feat: ~
                        no_ship: true
                      - roll:
                          purpose: space critical event
                          place: dalildale
                          round: 3
                          role: lanus
                          count: 1
                          sides: 6
                          faces:
                            - 2
                            - 3
                          forced: ~
                          reason: ""
                        effect:
                          dealt: 0
                          spared: 0
                          own_rolls: 0
                          enemy_rolls: -1
                          capture: 0
                          feat: ~
                        no_ship: false
                      - roll:
                          purpose: space critical event
                          place: dalildale
                          round: 3
                          role: lanus
                          count: 2
                          sides: 6
                          faces:
                            - 4
                            - 2
                          forced: ~
                          reason: ""
                        effect:
                          dealt: 10
                          spared: 15
                          own_rolls: 0
                          enemy_rolls: 0
                          capture: 0
                          feat: ~
                        no_ship: false
                    forced_retreat: false
                change_to:
                  cargard: 110
                dealt_to:
                  cargard: 7.5
                dealt: 7.5
                taken: 0.5
                lost: 0.5
                captured_by: {}
                recovered: 0
                destroyed: false
                disrupted: false
                routed: false
              - role: cargard
                fp: 0.75
                held_back: 0
                roll:
                  purpose: space combat
                  place: dalildale
                  round: 3
                  role: cargard
                  count: 0
                  sides: 6
                  faces:
                    - 6
                    - 5
                  forced: ~
                  reason: ""
                modifier: 0
                total: 11
                percent: 65
                target: lanus
                checks:
                  - roll:
                      purpose: space critical check
                      place: dalildale
                      round: 3
                      role: cargard
                      count: 0
                      sides: 6
                      faces:
                        - 1
                        - 3
                      forced: ~
                      reason: ""
                    against: lanus
                    blunder: false
                    events: []
                    forced_retreat: false
                change_to:
                  lanus: -15
                dealt_to:
                  lanus: 0.5
                dealt: 0.5
                taken: 7.5
                lost: 0.75
                captured_by: {}
                recovered: 0
                destroyed: true
                disrupted: false
                routed: false
            winner: lanus
            tied: false
          - round: 3
            arena: ground
            volleys:
              - role: lanus
                fp: 12.2
                held_back: 0
                roll:
                  purpose: ground combat
                  place: dalildale
                  round: 3
                  role: lanus
                  count: 0
                  sides: 6
                  faces:
                    - 2
                    - 4
                  forced: ~
                  reason: ""
                modifier: 0
                total: 6
                percent: 30
                target: cargard
                checks: []
                change_to:
                  cargard: 0
                dealt_to:
                  cargard: 3.75
                dealt: 3.75
                taken: 10
                lost: 10
                captured_by: {}
                recovered: 1
                destroyed: false
                disrupted: false
                routed: false
              - role: cargard
                fp: 39.63
                held_back: 0
                roll:
                  purpose: ground combat
                  place: dalildale
                  round: 3
                  role: cargard
                  count: 0
                  sides: 6
                  faces:
                    - 2
                    - 4
                  forced: ~
                  reason: ""
                modifier: -1
                total: 5
                percent: 25
                target: lanus
                checks: []
                change_to:
                  lanus: 0
                dealt_to:
                  lanus: 10
                dealt: 10
                taken: 3.75
                lost: 3.75
                captured_by: {}
                recovered: 0
                destroyed: false
                disrupted: false
                routed: false
            winner: cargard
            tied: false
        notes:
          - round: 1
            after: 0
            what: interdicts
            factions:
              - cargard
            name: ""
            roll: ~
            modifier: 0
            fp: ~
            escort_fp: ~
            why: ~
          - round: 2
            after: 2
            what: interdiction broken
            factions:
              - cargard
            name: ""
            roll: ~
            modifier: 0
            fp: ~
            escort_fp: ~
            why: ~
          - round: 3
            after: 3
            what: lands
            factions:
              - lanus
            name: ""
            roll: ~
            modifier: 0
            fp: ~
            escort_fp: ~
            why: ~
          - round: 4
            after: 4
            what: withdraws
            factions:
              - lanus
            name: ""
            roll: ~
            modifier: 0
            fp: ~
            escort_fp: ~
            why: losses
        ground_battles: 1
        battles_needed: 3
        raid: ~
        rounding_step: 0.25
        salvage:
          pool: 23.5
          roll:
            purpose: salvage
            place: dalildale
            round: 4
            role: ""
            count: 0
            sides: 6
            faces:
              - 5
              - 2
            forced: ~
            reason: ""
          percent: 22
          amount: 5.25
          raider_roll: ~
          raider_modifier: 0
          raider_percent: 0
          shares:
            cargard: 5.25
        captures: {}
        result: lost
        conqueror: ~
    - kind: battle
      section: Battles
      page: battle-2228
      title: Invasion of Garora
      text: "Clan Sun Lynx took Garora, which no one held, without a shot fired."
      blocks:
        - heading: How it went
        - text: The troops of Clan Sun Lynx land.
        - heading: Outcome
        - text: Garora now belongs to Clan Sun Lynx.
      place: "2228"
      factions:
        - lynx
      data:
        action: invasion
        world: Garora
        owner: ~
        resumed: false
        forces:
          - factions:
              - lynx
            attacking: true
            units: []
            lost: 0
            result: unopposed
        exchanges: []
        notes:
          - round: 1
            after: 0
            what: lands
            factions:
              - lynx
            name: ""
            roll: ~
            modifier: 0
            fp: ~
            escort_fp: ~
            why: ~
        ground_battles: 0
        battles_needed: 3
        raid: ~
        rounding_step: 0.25
        salvage: ~
        captures: {}
        result: unopposed
        conqueror: lynx
    - kind: battle
      section: Battles
      page: battle-2329
      title: Invasion of Ilamion
      text: "Ulai Empire took Ilamion, which no one held, without a shot fired."
      blocks:
        - heading: How it went
        - text: The troops of Ulai Empire land.
        - heading: Outcome
        - text: Ilamion now belongs to Ulai Empire.
      place: "2329"
      factions:
        - ulai
      data:
        action: invasion
        world: Ilamion
        owner: ~
        resumed: false
        forces:
          - factions:
              - ulai
            attacking: true
            units: []
            lost: 0
            result: unopposed
        exchanges: []
        notes:
          - round: 1
            after: 0
            what: lands
            factions:
              - ulai
            name: ""
            roll: ~
            modifier: 0
            fp: ~
            escort_fp: ~
            why: ~
        ground_battles: 0
        battles_needed: 3
        raid: ~
        rounding_step: 0.25
        salvage: ~
        captures: {}
        result: unopposed
        conqueror: ulai
    - kind: battle
      section: Battles
      page: battle-2323
      title: Invasion of Noruron
      text: "Cargard Dominion took Noruron, which no one held, without a shot fired."
      blocks:
        - heading: How it went
        - text: The troops of Cargard Dominion land.
        - heading: Outcome
        - text: Noruron now belongs to Cargard Dominion.
      place: "2323"
      factions:
        - cargard
      data:
        action: invasion
        world: Noruron
        owner: ~
        resumed: false
        forces:
          - factions:
              - cargard
            attacking: true
            units: []
            lost: 0
            result: unopposed
        exchanges: []
        notes:
          - round: 1
            after: 0
            what: lands
            factions:
              - cargard
            name: ""
            roll: ~
            modifier: 0
            fp: ~
            escort_fp: ~
            why: ~
        ground_battles: 0
        battles_needed: 3
        raid: ~
        rounding_step: 0.25
        salvage: ~
        captures: {}
        result: unopposed
        conqueror: cargard
    - kind: battle
      section: Battles
      page: battle-2328
      title: Raid on Dalande
      text: "Ulai Empire raided Dalande, held by Clan Sun Lynx, and the raid was beaten off. Losses, counting skill: Ulai Empire 4.88 FP; Clan Sun Lynx 3.27 FP."
      blocks:
        - heading: The approach
        - text: "The raiders needed 9 to slip past air defence and rolled 8 (3+5): they were detected. The muster roll was 10 (5+5), which allows 120% of the raiders' strength. 8.26 FP turned out to meet them. Space forces that caught them on the way down count toward that, and fight in the same exchange as any troops."
        - heading: Forces
        - table:
            - - Faction
              - Unit
              - Type
              - Skill
              - FP before
              - FP after
            - - Ulai Empire
              - "23rd Lanurora's World Armored Cavalry"
              - armor regiment
              - veteran
              - "6.88"
              - "2"
            - - Clan Sun Lynx
              - "The garrison's muster"
              - ""
              - ""
              - "8.26"
              - "4.99"
        - heading: The dice
        - table:
            - - Round
              - Fight
              - Side
              - FP
              - Roll
              - Share
              - Events
              - Dealt
              - Lost
              - Recovered
              - Result
            - - "1"
              - raid
              - Ulai Empire
              - "6.88"
              - 9 (6+3)
              - 55%
              - −15%
              - "3.25"
              - "5.5"
              - "0.62"
              - disrupted
            - - "1"
              - raid
              - Clan Sun Lynx
              - "8.26"
              - 10 (4+6)
              - 60%
              - +10%
              - "5.5"
              - "3.25"
              - ""
              - won
        - text: "A side deals its share of the FP that it commits, changed by both sides' critical events and rounded to the nearest 0.25. Damage control recovers a part of each surviving unit's loss, rounded before skill."
        - heading: How it went
        - text: "In a running fight from orbit to the surface, Ulai Empire deals 3.25 FP and Clan Sun Lynx deals 5.5 FP. The critical check for Ulai Empire is 7 (4+3), and nothing comes of it. The critical check for Clan Sun Lynx is 10 (4+6), for 2 events. On 6 (3+3), valour saves the day, with 10% more damage dealt and 15% less taken. On 5 (3+2), the enemy commander falls, leaving Ulai Empire at −1 on later rolls. The force of Ulai Empire is thrown into disorder."
        - heading: Salvage
        - text: "8.75 FP of wreckage lay on the field. A roll of 6 (5+1), at +5 for a raid, saves 11% of it, which rounds to 1 RP. The raiders rolled 7 (6+1) to carry off 60%. Ulai Empire gets 0.5 RP. Clan Sun Lynx gets 0.5 RP."
      place: "2328"
      factions:
        - ulai
        - lynx
      data:
        action: raid
        world: Dalande
        owner: lynx
        resumed: false
        forces:
          - factions:
              - ulai
            attacking: true
            units:
              - faction: ulai
                name: "23rd Lanurora's World Armored Cavalry"
                type: armor regiment
                skill: veteran
                before: 6.88
                after: 2
            lost: 4.88
            result: lost
          - factions:
              - lynx
            attacking: false
            units: []
            lost: 3.27
            result: ~
        exchanges:
          - round: 1
            arena: ground
            volleys:
              - role: ulai
                fp: 6.88
                held_back: 0
                roll:
                  purpose: ground combat
                  place: dalande/raid/ulai
                  round: 1
                  role: ulai
                  count: 0
                  sides: 6
                  faces:
                    - 6
                    - 3
                  forced: ~
                  reason: ""
                modifier: 0
                total: 9
                percent: 55
                target: lynx
                checks:
                  - roll:
                      purpose: ground critical check
                      place: dalande/raid/ulai
                      round: 1
                      role: ulai
                      count: 0
                      sides: 6
                      faces:
                        - 4
                        - 3
                      forced: ~
                      reason: ""
                    against: lynx
                    blunder: false
                    events: []
                    forced_retreat: false
                change_to:
                  lynx: -15
                dealt_to:
                  lynx: 3.25
                dealt: 3.25
                taken: 5.5
                lost: 5.5
                captured_by: {}
                recovered: 0.62
                destroyed: false
                disrupted: true
                routed: false
              - role: lynx
                fp: 8.26
                held_back: 0
                roll:
                  purpose: ground combat
                  place: dalande/raid/ulai
                  round: 1
                  role: lynx
                  count: 0
                  sides: 6
                  faces:
                    - 4
                    - 6
                  forced: ~
                  reason: ""
                modifier: 0
                total: 10
                percent: 60
                target: ulai
                checks:
                  - roll:
                      purpose: ground critical check
                      place: dalande/raid/ulai
                      round: 1
                      role: lynx
                      count: 0
                      sides: 6
                      faces:
                        - 4
                        - 6
                      forced: ~
                      reason: ""
                    against: ulai
                    blunder: false
                    events:
                      - roll:
                          purpose: ground critical event
                          place: dalande/raid/ulai
                          round: 1
                          role: lynx
                          count: 0
                          sides: 6
                          faces:
                            - 3
                            - 3
                          forced: ~
                          reason: ""
                        effect:
                          dealt: 10
                          spared: 15
                          own_rolls: 0
                          enemy_rolls: 0
                          capture: 0
                          feat: ~
                        no_ship: false
                      - roll:
                          purpose: ground critical event
                          place: dalande/raid/ulai
                          round: 1
                          role: lynx
                          count: 1
                          sides: 6
                          faces:
                            - 3
                            - 2
                          forced: ~
                          reason: ""
                        effect:
                          dealt: 0
                          spared: 0
                          own_rolls: 0
                          enemy_rolls: -1
                          capture: 0
                          feat: ~
                        no_ship: false
                    forced_retreat: false
                change_to:
                  ulai: 10
                dealt_to:
                  ulai: 5.5
                dealt: 5.5
                taken: 3.25
                lost: 3.25
                captured_by: {}
                recovered: 0
                destroyed: false
                disrupted: false
                routed: false
            winner: lynx
            tied: false
        notes: []
        ground_battles: 1
        battles_needed: 3
        raid:
          objective: recon
          facility: ~
          entry: open
          transit:
            purpose: raid transit
            place: dalande/raid/ulai
            round: 1
            role: ulai
            count: 0
            sides: 6
            faces:
              - 3
              - 5
            forced: ~
            reason: ""
          transit_from: 9
          detected: true
          muster:
            purpose: raid muster
            place: dalande/raid/ulai
            round: 1
            role: ulai
            count: 0
            sides: 6
            faces:
              - 5
              - 5
            forced: ~
            reason: ""
          muster_modifier: 0
          muster_percent: 120
          mustered: 8.26
          intercepted: true
          loot: 0
          demolition: ~
          destroyed: false
        rounding_step: 0.25
        salvage:
          pool: 8.75
          roll:
            purpose: salvage
            place: dalande/raid/ulai
            round: 1
            role: ""
            count: 0
            sides: 6
            faces:
              - 5
              - 1
            forced: ~
            reason: ""
          percent: 11
          amount: 1
          raider_roll:
            purpose: raid salvage
            place: dalande/raid/ulai
            round: 1
            role: ulai
            count: 0
            sides: 6
            faces:
              - 6
              - 1
            forced: ~
            reason: ""
          raider_modifier: 0
          raider_percent: 60
          shares:
            ulai: 0.5
            lynx: 0.5
        captures: {}
        result: lost
        conqueror: ~
    - kind: battle
      section: Battles
      page: battle-2729
      title: Raid on Ranion
      text: "Lanus Empire raided Ranion, held by Clan Sun Lynx, and beat the force that mustered. The raiders carried off 0.25 RP. Losses, counting skill: Lanus Empire 1.05 FP; Clan Sun Lynx 1.75 FP."
      blocks:
        - heading: The approach
        - text: "The raiders needed 9 to slip past air defence and rolled 7 (3+4): they were detected. The muster roll was 5 (1+4), which allows 90% of the raiders' strength. 4.14 FP turned out to meet them. Space forces that caught them on the way down count toward that, and fight in the same exchange as any troops."
        - heading: Forces
        - table:
            - - Faction
              - Unit
              - Type
              - Skill
              - FP before
              - FP after
            - - Lanus Empire
              - 22nd Dalus Chasseurs
              - light mech regiment
              - green
              - "4.6"
              - "3.55"
            - - Clan Sun Lynx
              - "The garrison's muster"
              - ""
              - ""
              - "4.14"
              - "2.39"
        - heading: The dice
        - table:
            - - Round
              - Fight
              - Side
              - FP
              - Roll
              - Share
              - Events
              - Dealt
              - Lost
              - Recovered
              - Result
            - - "1"
              - raid
              - Lanus Empire
              - "4.6"
              - 7 (4+3)
              - 40%
              - ""
              - "1.75"
              - "1.25"
              - "0.2"
              - won
            - - "1"
              - raid
              - Clan Sun Lynx
              - "4.14"
              - 6 (4+2)
              - 30%
              - ""
              - "1.25"
              - "1.75"
              - ""
              - ""
        - text: "A side deals its share of the FP that it commits, changed by both sides' critical events and rounded to the nearest 0.25. Damage control recovers a part of each surviving unit's loss, rounded before skill."
        - heading: How it went
        - text: "In a running fight from orbit to the surface, Lanus Empire deals 1.75 FP and Clan Sun Lynx deals 1.25 FP. A WarShip of Clan Sun Lynx rolls 7 (2+5) for survival, so any escorts are hit before its hull."
        - heading: Salvage
        - text: "3 FP of wreckage lay on the field. A roll of 10 (4+6), at +5 for a raid, saves 15% of it, which rounds to 0.5 RP. The raiders rolled 10 (5+5), at +2 for their success, to carry off 100%. Lanus Empire gets 0.5 RP."
      place: "2729"
      factions:
        - lanus
        - lynx
      data:
        action: raid
        world: Ranion
        owner: lynx
        resumed: false
        forces:
          - factions:
              - lanus
            attacking: true
            units:
              - faction: lanus
                name: 22nd Dalus Chasseurs
                type: light mech regiment
                skill: green
                before: 4.6
                after: 3.55
            lost: 1.05
            result: won
          - factions:
              - lynx
            attacking: false
            units: []
            lost: 1.75
            result: ~
        exchanges:
          - round: 1
            arena: ground
            volleys:
              - role: lanus
                fp: 4.6
                held_back: 0
                roll:
                  purpose: ground combat
                  place: ranion/raid/lanus
                  round: 1
                  role: lanus
                  count: 0
                  sides: 6
                  faces:
                    - 4
                    - 3
                  forced: ~
                  reason: ""
                modifier: 0
                total: 7
                percent: 40
                target: lynx
                checks: []
                change_to:
                  lynx: 0
                dealt_to:
                  lynx: 1.75
                dealt: 1.75
                taken: 1.25
                lost: 1.25
                captured_by: {}
                recovered: 0.2
                destroyed: false
                disrupted: false
                routed: false
              - role: lynx
                fp: 4.14
                held_back: 0
                roll:
                  purpose: ground combat
                  place: ranion/raid/lanus
                  round: 1
                  role: lynx
                  count: 0
                  sides: 6
                  faces:
                    - 4
                    - 2
                  forced: ~
                  reason: ""
                modifier: 0
                total: 6
                percent: 30
                target: lanus
                checks: []
                change_to:
                  lanus: 0
                dealt_to:
                  lanus: 1.25
                dealt: 1.25
                taken: 1.75
                lost: 1.75
                captured_by: {}
                recovered: 0
                destroyed: false
                disrupted: false
                routed: false
            winner: lanus
            tied: false
        notes:
          - round: 1
            after: 1
            what: hull screened
            factions:
              - lynx
            name: ""
            roll:
              purpose: warship survival
              place: ranion/raid/lanus
              round: 1
              role: lynx
              count: 0
              sides: 6
              faces:
                - 2
                - 5
              forced: ~
              reason: ""
            modifier: 0
            fp: ~
            escort_fp: ~
            why: ~
        ground_battles: 1
        battles_needed: 3
        raid:
          objective: resources
          facility: ~
          entry: open
          transit:
            purpose: raid transit
            place: ranion/raid/lanus
            round: 1
            role: lanus
            count: 0
            sides: 6
            faces:
              - 3
              - 4
            forced: ~
            reason: ""
          transit_from: 9
          detected: true
          muster:
            purpose: raid muster
            place: ranion/raid/lanus
            round: 1
            role: lanus
            count: 0
            sides: 6
            faces:
              - 1
              - 4
            forced: ~
            reason: ""
          muster_modifier: 0
          muster_percent: 90
          mustered: 4.14
          intercepted: true
          loot: 0.25
          demolition: ~
          destroyed: false
        rounding_step: 0.25
        salvage:
          pool: 3
          roll:
            purpose: salvage
            place: ranion/raid/lanus
            round: 1
            role: ""
            count: 0
            sides: 6
            faces:
              - 4
              - 6
            forced: ~
            reason: ""
          percent: 15
          amount: 0.5
          raider_roll:
            purpose: raid salvage
            place: ranion/raid/lanus
            round: 1
            role: lanus
            count: 0
            sides: 6
            faces:
              - 5
              - 5
            forced: ~
            reason: ""
          raider_modifier: 2
          raider_percent: 100
          shares:
            lanus: 0.5
            lynx: 0
        captures: {}
        result: won
        conqueror: ~
    - kind: battle
      section: Battles
      page: battle-2424
      title: Raid on Winito
      text: "Cargard Dominion raided Winito, held by Ulai Empire, and met no resistance. The scouts got away with a survey of the system."
      blocks:
        - heading: The approach
        - text: "The raiders needed 9 to slip past air defence and rolled 6 (4+2): they were detected. The muster roll was 7 (1+6), which allows 100% of the raiders' strength. No one turned out."
      place: "2424"
      factions:
        - cargard
        - ulai
      data:
        action: raid
        world: Winito
        owner: ulai
        resumed: false
        forces:
          - factions:
              - cargard
            attacking: true
            units: []
            lost: 0
            result: unopposed
        exchanges: []
        notes: []
        ground_battles: 0
        battles_needed: 3
        raid:
          objective: recon
          facility: ~
          entry: open
          transit:
            purpose: raid transit
            place: winito/raid/cargard
            round: 1
            role: cargard
            count: 0
            sides: 6
            faces:
              - 4
              - 2
            forced: ~
            reason: ""
          transit_from: 9
          detected: true
          muster:
            purpose: raid muster
            place: winito/raid/cargard
            round: 1
            role: cargard
            count: 0
            sides: 6
            faces:
              - 1
              - 6
            forced: ~
            reason: ""
          muster_modifier: 0
          muster_percent: 100
          mustered: 0
          intercepted: false
          loot: 0
          demolition: ~
          destroyed: false
        rounding_step: 0.25
        salvage: ~
        captures: {}
        result: unopposed
        conqueror: ~
  rolls:
    - purpose: ground combat
      place: dalande/raid/ulai
      round: 1
      role: lynx
      faces:
        - 4
        - 6
    - purpose: ground combat
      place: dalande/raid/ulai
      round: 1
      role: ulai
      faces:
        - 6
        - 3
    - purpose: ground combat
      place: dalildale
      round: 3
      role: cargard
      faces:
        - 2
        - 4
    - purpose: ground combat
      place: dalildale
      round: 3
      role: lanus
      faces:
        - 2
        - 4
    - purpose: ground combat
      place: ranion/raid/lanus
      round: 1
      role: lanus
      faces:
        - 4
        - 3
    - purpose: ground combat
      place: ranion/raid/lanus
      round: 1
      role: lynx
      faces:
        - 4
        - 2
    - purpose: ground critical check
      place: dalande/raid/ulai
      round: 1
      role: lynx
      faces:
        - 4
        - 6
    - purpose: ground critical check
      place: dalande/raid/ulai
      round: 1
      role: ulai
      faces:
        - 4
        - 3
    - purpose: ground critical event
      place: dalande/raid/ulai
      round: 1
      role: lynx
      faces:
        - 3
        - 3
    - purpose: ground critical event
      place: dalande/raid/ulai
      round: 1
      role: lynx
      count: 1
      faces:
        - 3
        - 2
    - purpose: raid muster
      place: dalande/raid/ulai
      round: 1
      role: ulai
      faces:
        - 5
        - 5
    - purpose: raid muster
      place: ranion/raid/lanus
      round: 1
      role: lanus
      faces:
        - 1
        - 4
    - purpose: raid muster
      place: winito/raid/cargard
      round: 1
      role: cargard
      faces:
        - 1
        - 6
    - purpose: raid salvage
      place: dalande/raid/ulai
      round: 1
      role: ulai
      faces:
        - 6
        - 1
    - purpose: raid salvage
      place: ranion/raid/lanus
      round: 1
      role: lanus
      faces:
        - 5
        - 5
    - purpose: raid transit
      place: dalande/raid/ulai
      round: 1
      role: ulai
      faces:
        - 3
        - 5
    - purpose: raid transit
      place: ranion/raid/lanus
      round: 1
      role: lanus
      faces:
        - 3
        - 4
    - purpose: raid transit
      place: winito/raid/cargard
      round: 1
      role: cargard
      faces:
        - 4
        - 2
    - purpose: salvage
      place: dalande/raid/ulai
      round: 1
      faces:
        - 5
        - 1
    - purpose: salvage
      place: dalildale
      round: 4
      faces:
        - 5
        - 2
    - purpose: salvage
      place: ranion/raid/lanus
      round: 1
      faces:
        - 4
        - 6
    - purpose: space combat
      place: dalildale
      round: 1
      role: cargard
      faces:
        - 6
        - 2
    - purpose: space combat
      place: dalildale
      round: 1
      role: lanus
      faces:
        - 1
        - 1
    - purpose: space combat
      place: dalildale
      round: 2
      role: cargard
      faces:
        - 5
        - 2
    - purpose: space combat
      place: dalildale
      round: 2
      role: lanus
      faces:
        - 4
        - 3
    - purpose: space combat
      place: dalildale
      round: 3
      role: cargard
      faces:
        - 6
        - 5
    - purpose: space combat
      place: dalildale
      round: 3
      role: lanus
      faces:
        - 2
        - 6
    - purpose: space critical check
      place: dalildale
      round: 1
      role: cargard
      faces:
        - 1
        - 1
    - purpose: space critical check
      place: dalildale
      round: 1
      role: cargard
      count: 1
      faces:
        - 3
        - 1
    - purpose: space critical check
      place: dalildale
      round: 3
      role: cargard
      faces:
        - 1
        - 3
    - purpose: space critical check
      place: dalildale
      round: 3
      role: lanus
      faces:
        - 6
        - 6
    - purpose: space critical event
      place: dalildale
      round: 3
      role: lanus
      faces:
        - 5
        - 6
    - purpose: space critical event
      place: dalildale
      round: 3
      role: lanus
      count: 1
      faces:
        - 2
        - 3
    - purpose: space critical event
      place: dalildale
      round: 3
      role: lanus
      count: 2
      faces:
        - 4
        - 2
    - purpose: warship survival
      place: ranion/raid/lanus
      round: 1
      role: lynx
      faces:
        - 2
        - 5
