turn: 2
opened: "2026-12-25T10:58:03Z"
deadline: "2027-01-08T23:59:00Z"
commitments:
  open: 3b24c84333ed51d8e5069b072264100f48cbb41ee6d128588e05b5d44ff4d148
  covert: 79aef678633cbecb74ba8be1ee4885c3639b0a5812c37006b033835b9c60f022
result:
  resolved: "2026-12-25T10:58:06Z"
  engine: 0.1.0+cd45cff53573
  open_seed: f0f139f3a3b02cd3f50d4c7694334c253d1a7310d74efb64283e5cca0561b832
  orders:
    eressa:
      - file: 0-bot-20261225-105805-513547.yaml
        sha256: 3bedbd8a588d46d50d474d839356780a8e6988b1e8bb233485eb8f1357726e66
        counted: true
    fenena:
      - file: 0-bot-20261225-105805-520245.yaml
        sha256: f3199c0761109cf8892facce90851be6c6c1239d1b36289b9b8ab793526f9495
        counted: true
    jorov:
      - file: 0-bot-20261225-105805-534325.yaml
        sha256: 63065b0b8f9a6007520c0086b0773ebe586d8afe271f5d593fdaca587019deb7
        counted: true
    mantis:
      - file: 0-bot-20261225-105805-541522.yaml
        sha256: 07b5df539c8ea8161db29b76745ec94b02af44daf93c5499c3d80abe939b7230
        counted: true
  changes:
    - site: amstad
      name: Amstad
      cell: "2424"
      before: fenena
      after: jorov
    - site: borumar
      name: Borumar
      cell: "2424"
      before: fenena
      after: jorov
    - site: yorov
      name: Yorov
      cell: "2424"
      before: fenena
      after: jorov
    - site: erund
      name: Erund
      cell: "2526"
      before: jorov
      after: eressa
    - site: carfall
      name: Carfall
      cell: "3126"
      after: mantis
  standings:
    eressa:
      Worlds: 30
      Hexes: 16
      Income: 7.25
      Factories: 1
      Shipyards: 0
    fenena:
      Worlds: 15
      Hexes: 9
      Income: 4.5
      Factories: 1
      Shipyards: 0
    jorov:
      Worlds: 53
      Hexes: 26
      Income: 12.25
      Factories: 3
      Shipyards: 1
    mantis:
      Worlds: 21
      Hexes: 11
      Income: 5
      Factories: 1
      Shipyards: 0
  events:
    - kind: world_taken
      section: Conquests
      text: Clan Storm Mantis takes the independent control world Carfall (3126).
      place: "3126"
      factions:
        - mantis
      data:
        world: Carfall
        status: control world
        victor: mantis
        loser: ~
        improvements: []
    - kind: world_taken
      section: Conquests
      text: Eressa Federation takes the control world Erund (2526) from Jorov Dominion.
      place: "2526"
      factions:
        - eressa
        - jorov
      data:
        world: Erund
        status: control world
        victor: eressa
        loser: jorov
        improvements: []
    - kind: world_taken
      section: Conquests
      text: Jorov Dominion takes the control world Yorov (2424) from Fenena Commonwealth.
      place: "2424"
      factions:
        - jorov
        - fenena
      data:
        world: Yorov
        status: control world
        victor: jorov
        loser: fenena
        improvements: []
    - kind: members_surrendered
      section: Conquests
      text: "With no greater world of Fenena Commonwealth left in hex 2424, the member worlds Amstad and Borumar surrender to Jorov Dominion."
      place: "2424"
      factions:
        - jorov
        - fenena
      data:
        worlds:
          - Amstad
          - Borumar
        victor: jorov
        loser: fenena
    - kind: battle
      section: Battles
      page: battle-3126
      title: Invasion of Carfall
      text: "Clan Storm Mantis took Carfall, which no one held, without a shot fired."
      blocks:
        - heading: How it went
        - text: The troops of Clan Storm Mantis land.
        - heading: Outcome
        - text: Carfall now belongs to Clan Storm Mantis.
      place: "3126"
      factions:
        - mantis
      data:
        action: invasion
        world: Carfall
        owner: ~
        resumed: false
        forces:
          - factions:
              - mantis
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
              - mantis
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
        conqueror: mantis
    - kind: battle
      section: Battles
      page: battle-2526
      title: Invasion of Erund
      text: "Eressa Federation took Erund from Jorov Dominion after 1 ground battle. Losses, counting skill: Eressa Federation 7.75 FP; Jorov Dominion 14.94 FP."
      blocks:
        - heading: Forces
        - table:
            - - Faction
              - Unit
              - Type
              - Skill
              - FP before
              - FP after
            - - Eressa Federation
              - 19th New Yarami Cuirassiers
              - heavy mech regiment
              - regular
              - "11.75"
              - "9.56"
            - - Eressa Federation
              - 9th Solarena Lancers
              - medium mech regiment
              - regular
              - "8.5"
              - "6.99"
            - - Eressa Federation
              - 15th New Yarami Regulars
              - medium mech regiment
              - regular
              - "7.5"
              - "6.19"
            - - Eressa Federation
              - 14th Kalilane Escort Group
              - jumpship flotilla
              - veteran
              - "6.8"
              - "5.39"
            - - Eressa Federation
              - 21st Ordale Strike Wing
              - aerospace wing
              - regular
              - "4.73"
              - "3.75"
            - - Eressa Federation
              - 13th Ordale Interceptors
              - aerospace wing
              - green
              - "1.7"
              - "1.35"
            - - Jorov Dominion
              - 11th Garov Heavy Guards
              - assault mech regiment
              - veteran
              - "17.19"
              - "2.25"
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
              - ground
              - Eressa Federation
              - "40.98"
              - 7 (2+5)
              - 40%
              - ""
              - "16.5"
              - "8.5"
              - "0.75"
              - won
            - - "1"
              - ground
              - Jorov Dominion
              - "17.19"
              - 8 (4+4)
              - 50%
              - ""
              - "8.5"
              - "16.5"
              - "1.56"
              - ""
        - text: "A side deals its share of the FP that it commits, changed by both sides' critical events and rounded to the nearest 0.25. Damage control recovers a part of each surviving unit's loss, rounded before skill."
        - heading: How it went
        - text: "Round 1. The troops of Eressa Federation land. On the ground, Eressa Federation deals 16.5 FP and Jorov Dominion deals 8.5 FP. The critical check for Jorov Dominion is 7 (4+3), and nothing comes of it."
        - text: "Round 2. The forces of Jorov Dominion withdraw, having lost as much as their orders allow."
        - heading: Salvage
        - text: "25 FP of wreckage lay on the field. A roll of 4 (2+2), at +15 for an invasion, saves 19% of it, which rounds to 4.75 RP. Eressa Federation gets 4.75 RP."
        - heading: Outcome
        - text: Erund now belongs to Eressa Federation.
      place: "2526"
      factions:
        - eressa
        - jorov
      data:
        action: invasion
        world: Erund
        owner: jorov
        resumed: false
        forces:
          - factions:
              - eressa
            attacking: true
            units:
              - faction: eressa
                name: 19th New Yarami Cuirassiers
                type: heavy mech regiment
                skill: regular
                before: 11.75
                after: 9.56
              - faction: eressa
                name: 9th Solarena Lancers
                type: medium mech regiment
                skill: regular
                before: 8.5
                after: 6.99
              - faction: eressa
                name: 15th New Yarami Regulars
                type: medium mech regiment
                skill: regular
                before: 7.5
                after: 6.19
              - faction: eressa
                name: 14th Kalilane Escort Group
                type: jumpship flotilla
                skill: veteran
                before: 6.8
                after: 5.39
              - faction: eressa
                name: 21st Ordale Strike Wing
                type: aerospace wing
                skill: regular
                before: 4.73
                after: 3.75
              - faction: eressa
                name: 13th Ordale Interceptors
                type: aerospace wing
                skill: green
                before: 1.7
                after: 1.35
            lost: 7.75
            result: won
          - factions:
              - jorov
            attacking: false
            units:
              - faction: jorov
                name: 11th Garov Heavy Guards
                type: assault mech regiment
                skill: veteran
                before: 17.19
                after: 2.25
            lost: 14.94
            result: ~
        exchanges:
          - round: 1
            arena: ground
            volleys:
              - role: eressa
                fp: 40.98
                held_back: 0
                roll:
                  purpose: ground combat
                  place: erund
                  round: 1
                  role: eressa
                  count: 0
                  sides: 6
                  faces:
                    - 2
                    - 5
                  forced: ~
                  reason: ""
                modifier: 0
                total: 7
                percent: 40
                target: jorov
                checks: []
                change_to:
                  jorov: 0
                dealt_to:
                  jorov: 16.5
                dealt: 16.5
                taken: 8.5
                lost: 8.5
                captured_by: {}
                recovered: 0.75
                destroyed: false
                disrupted: false
                routed: false
              - role: jorov
                fp: 17.19
                held_back: 0
                roll:
                  purpose: ground combat
                  place: erund
                  round: 1
                  role: jorov
                  count: 0
                  sides: 6
                  faces:
                    - 4
                    - 4
                  forced: ~
                  reason: ""
                modifier: 0
                total: 8
                percent: 50
                target: eressa
                checks:
                  - roll:
                      purpose: ground critical check
                      place: erund
                      round: 1
                      role: jorov
                      count: 0
                      sides: 6
                      faces:
                        - 4
                        - 3
                      forced: ~
                      reason: ""
                    against: eressa
                    blunder: false
                    events: []
                    forced_retreat: false
                change_to:
                  eressa: 0
                dealt_to:
                  eressa: 8.5
                dealt: 8.5
                taken: 16.5
                lost: 16.5
                captured_by: {}
                recovered: 1.56
                destroyed: false
                disrupted: false
                routed: false
            winner: eressa
            tied: false
        notes:
          - round: 1
            after: 0
            what: lands
            factions:
              - eressa
            name: ""
            roll: ~
            modifier: 0
            fp: ~
            escort_fp: ~
            why: ~
          - round: 2
            after: 1
            what: withdraws
            factions:
              - jorov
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
          pool: 25
          roll:
            purpose: salvage
            place: erund
            round: 2
            role: ""
            count: 0
            sides: 6
            faces:
              - 2
              - 2
            forced: ~
            reason: ""
          percent: 19
          amount: 4.75
          raider_roll: ~
          raider_modifier: 0
          raider_percent: 0
          shares:
            eressa: 4.75
        captures: {}
        result: won
        conqueror: eressa
    - kind: battle
      section: Battles
      page: battle-2424
      title: Invasion of Yorov
      text: Jorov Dominion took Yorov from Fenena Commonwealth without a shot fired.
      blocks:
        - heading: How it went
        - text: The troops of Jorov Dominion land.
        - heading: Outcome
        - text: Yorov now belongs to Jorov Dominion.
      place: "2424"
      factions:
        - jorov
        - fenena
      data:
        action: invasion
        world: Yorov
        owner: fenena
        resumed: false
        forces:
          - factions:
              - jorov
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
              - jorov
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
        conqueror: jorov
    - kind: battle
      section: Battles
      page: battle-2824
      title: Raid on Alux
      text: "Clan Storm Mantis raided Alux, held by Jorov Dominion, and beat the force that mustered. The raiders carried off 0.25 RP. Losses, counting skill: Clan Storm Mantis 0.5 FP; Jorov Dominion 0.95 FP."
      blocks:
        - heading: The approach
        - text: "The raiders needed 9 to slip past air defence and rolled 2 (1+1): they were detected. The muster roll was 9 (4+5), which allows 110% of the raiders' strength. 0.95 FP turned out to meet them."
        - heading: Forces
        - table:
            - - Faction
              - Unit
              - Type
              - Skill
              - FP before
              - FP after
            - - Clan Storm Mantis
              - 1st Jora Battle Cluster
              - battle cluster
              - regular
              - "9.5"
              - "9"
            - - Jorov Dominion
              - "The garrison's muster"
              - ""
              - ""
              - "0.95"
              - "0"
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
              - ground
              - Clan Storm Mantis
              - "9.5"
              - 6 (2+4)
              - 30%
              - ""
              - "2.75"
              - "0.5"
              - ""
              - won
            - - "1"
              - ground
              - Jorov Dominion
              - "0.95"
              - 10 (4+6)
              - 60%
              - ""
              - "0.5"
              - "0.95"
              - ""
              - wiped out
        - text: "A side deals its share of the FP that it commits, changed by both sides' critical events and rounded to the nearest 0.25."
        - heading: How it went
        - text: "On the ground, Clan Storm Mantis deals 2.75 FP and Jorov Dominion deals 0.5 FP. The critical check for Jorov Dominion is 4 (2+2), and nothing comes of it. The force of Jorov Dominion is wiped out."
        - heading: Salvage
        - text: "1.45 FP of wreckage lay on the field. A roll of 10 (6+4), at +5 for a raid, saves 15% of it, which rounds to 0.25 RP. The raiders rolled 4 (2+2), at +2 for their success, to carry off 50%. Clan Storm Mantis gets 0.25 RP."
      place: "2824"
      factions:
        - mantis
        - jorov
      data:
        action: raid
        world: Alux
        owner: jorov
        resumed: false
        forces:
          - factions:
              - mantis
            attacking: true
            units:
              - faction: mantis
                name: 1st Jora Battle Cluster
                type: battle cluster
                skill: regular
                before: 9.5
                after: 9
            lost: 0.5
            result: won
          - factions:
              - jorov
            attacking: false
            units: []
            lost: 0.95
            result: ~
        exchanges:
          - round: 1
            arena: ground
            volleys:
              - role: mantis
                fp: 9.5
                held_back: 0
                roll:
                  purpose: ground combat
                  place: alux/raid/mantis
                  round: 1
                  role: mantis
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
                target: jorov
                checks: []
                change_to:
                  jorov: 0
                dealt_to:
                  jorov: 2.75
                dealt: 2.75
                taken: 0.5
                lost: 0.5
                captured_by: {}
                recovered: 0
                destroyed: false
                disrupted: false
                routed: false
              - role: jorov
                fp: 0.95
                held_back: 0
                roll:
                  purpose: ground combat
                  place: alux/raid/mantis
                  round: 1
                  role: jorov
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
                target: mantis
                checks:
                  - roll:
                      purpose: ground critical check
                      place: alux/raid/mantis
                      round: 1
                      role: jorov
                      count: 0
                      sides: 6
                      faces:
                        - 2
                        - 2
                      forced: ~
                      reason: ""
                    against: mantis
                    blunder: false
                    events: []
                    forced_retreat: false
                change_to:
                  mantis: 0
                dealt_to:
                  mantis: 0.5
                dealt: 0.5
                taken: 2.75
                lost: 0.95
                captured_by: {}
                recovered: 0
                destroyed: true
                disrupted: false
                routed: false
            winner: mantis
            tied: false
        notes: []
        ground_battles: 1
        battles_needed: 3
        raid:
          objective: resources
          facility: ~
          entry: open
          transit:
            purpose: raid transit
            place: alux/raid/mantis
            round: 1
            role: mantis
            count: 0
            sides: 6
            faces:
              - 1
              - 1
            forced: ~
            reason: ""
          transit_from: 9
          detected: true
          muster:
            purpose: raid muster
            place: alux/raid/mantis
            round: 1
            role: mantis
            count: 0
            sides: 6
            faces:
              - 4
              - 5
            forced: ~
            reason: ""
          muster_modifier: 0
          muster_percent: 110
          mustered: 0.95
          intercepted: false
          loot: 0.25
          demolition: ~
          destroyed: false
        rounding_step: 0.25
        salvage:
          pool: 1.45
          roll:
            purpose: salvage
            place: alux/raid/mantis
            round: 1
            role: ""
            count: 0
            sides: 6
            faces:
              - 6
              - 4
            forced: ~
            reason: ""
          percent: 15
          amount: 0.25
          raider_roll:
            purpose: raid salvage
            place: alux/raid/mantis
            round: 1
            role: mantis
            count: 0
            sides: 6
            faces:
              - 2
              - 2
            forced: ~
            reason: ""
          raider_modifier: 2
          raider_percent: 50
          shares:
            mantis: 0.25
            jorov: 0
        captures: {}
        result: won
        conqueror: ~
    - kind: battle
      section: Battles
      page: battle-2824-2
      title: Raid on Harfield
      text: "Jorov Dominion raided Harfield, held by Clan Storm Mantis, and the raid was beaten off. Losses, counting skill: Jorov Dominion 4 FP; Clan Storm Mantis 1.5 FP."
      blocks:
        - heading: The approach
        - text: "The raiders needed 9 to slip past air defence and rolled 6 (4+2): they were detected. The muster roll was 5 (1+4), which allows 90% of the raiders' strength. 6.53 FP turned out to meet them."
        - heading: Forces
        - table:
            - - Faction
              - Unit
              - Type
              - Skill
              - FP before
              - FP after
            - - Jorov Dominion
              - 9th Ishby Cavaliers
              - medium mech regiment
              - regular
              - "7.25"
              - "3.25"
            - - Clan Storm Mantis
              - "The garrison's muster"
              - ""
              - ""
              - "6.53"
              - "5.03"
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
              - ground
              - Jorov Dominion
              - "7.25"
              - 5 (2+3)
              - 25%
              - ""
              - "1.75"
              - "4.5"
              - "0.5"
              - routed
            - - "1"
              - ground
              - Clan Storm Mantis
              - "6.53"
              - 12 (6+6)
              - 70%
              - ""
              - "4.5"
              - "1.75"
              - "0.25"
              - won
        - text: "A side deals its share of the FP that it commits, changed by both sides' critical events and rounded to the nearest 0.25. Damage control recovers a part of each surviving unit's loss, rounded before skill."
        - heading: How it went
        - text: "On the ground, Jorov Dominion deals 1.75 FP and Clan Storm Mantis deals 4.5 FP. The critical check for Clan Storm Mantis is 5 (2+3), and nothing comes of it. The force of Jorov Dominion is routed."
        - heading: Salvage
        - text: "6.25 FP of wreckage lay on the field. A roll of 4 (1+3), at +5 for a raid, saves 9% of it, which rounds to 0.5 RP. The raiders rolled 4 (2+2) to carry off 30%. Jorov Dominion gets 0.25 RP. Clan Storm Mantis gets 0.25 RP."
      place: "2824"
      factions:
        - jorov
        - mantis
      data:
        action: raid
        world: Harfield
        owner: mantis
        resumed: false
        forces:
          - factions:
              - jorov
            attacking: true
            units:
              - faction: jorov
                name: 9th Ishby Cavaliers
                type: medium mech regiment
                skill: regular
                before: 7.25
                after: 3.25
            lost: 4
            result: lost
          - factions:
              - mantis
            attacking: false
            units: []
            lost: 1.5
            result: ~
        exchanges:
          - round: 1
            arena: ground
            volleys:
              - role: jorov
                fp: 7.25
                held_back: 0
                roll:
                  purpose: ground combat
                  place: harfield/raid/jorov
                  round: 1
                  role: jorov
                  count: 0
                  sides: 6
                  faces:
                    - 2
                    - 3
                  forced: ~
                  reason: ""
                modifier: 0
                total: 5
                percent: 25
                target: mantis
                checks: []
                change_to:
                  mantis: 0
                dealt_to:
                  mantis: 1.75
                dealt: 1.75
                taken: 4.5
                lost: 4.5
                captured_by: {}
                recovered: 0.5
                destroyed: false
                disrupted: false
                routed: true
              - role: mantis
                fp: 6.53
                held_back: 0
                roll:
                  purpose: ground combat
                  place: harfield/raid/jorov
                  round: 1
                  role: mantis
                  count: 0
                  sides: 6
                  faces:
                    - 6
                    - 6
                  forced: ~
                  reason: ""
                modifier: 0
                total: 12
                percent: 70
                target: jorov
                checks:
                  - roll:
                      purpose: ground critical check
                      place: harfield/raid/jorov
                      round: 1
                      role: mantis
                      count: 0
                      sides: 6
                      faces:
                        - 2
                        - 3
                      forced: ~
                      reason: ""
                    against: jorov
                    blunder: false
                    events: []
                    forced_retreat: false
                change_to:
                  jorov: 0
                dealt_to:
                  jorov: 4.5
                dealt: 4.5
                taken: 1.75
                lost: 1.75
                captured_by: {}
                recovered: 0.25
                destroyed: false
                disrupted: false
                routed: false
            winner: mantis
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
            place: harfield/raid/jorov
            round: 1
            role: jorov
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
            place: harfield/raid/jorov
            round: 1
            role: jorov
            count: 0
            sides: 6
            faces:
              - 1
              - 4
            forced: ~
            reason: ""
          muster_modifier: 0
          muster_percent: 90
          mustered: 6.53
          intercepted: false
          loot: 0
          demolition: ~
          destroyed: false
        rounding_step: 0.25
        salvage:
          pool: 6.25
          roll:
            purpose: salvage
            place: harfield/raid/jorov
            round: 1
            role: ""
            count: 0
            sides: 6
            faces:
              - 1
              - 3
            forced: ~
            reason: ""
          percent: 9
          amount: 0.5
          raider_roll:
            purpose: raid salvage
            place: harfield/raid/jorov
            round: 1
            role: jorov
            count: 0
            sides: 6
            faces:
              - 2
              - 2
            forced: ~
            reason: ""
          raider_modifier: 0
          raider_percent: 30
          shares:
            jorov: 0.25
            mantis: 0.25
        captures: {}
        result: lost
        conqueror: ~
    - kind: improvement_opened
      section: Realms
      text: "Yorora IV (2723), held by Jorov Dominion, has a new military factory."
      place: "2723"
      factions:
        - jorov
      data:
        world: Yorora IV
        owner: jorov
        facility: military factory
        retooled: false
    - kind: status_changed
      section: Realms
      text: "Hex 2424 (Amstad, Borumar, Malash and Yorov) is no longer contested."
      place: "2424"
      factions:
        - jorov
      data:
        status: contested
        begins: false
        worlds:
          - Amstad
          - Borumar
          - Malash
          - Yorov
    - kind: status_changed
      section: Realms
      text: Hex 2526 (Erund and Garisdale) is no longer contested.
      place: "2526"
      factions:
        - eressa
      data:
        status: contested
        begins: false
        worlds:
          - Erund
          - Garisdale
  rolls:
    - purpose: ground combat
      place: alux/raid/mantis
      round: 1
      role: jorov
      faces:
        - 4
        - 6
    - purpose: ground combat
      place: alux/raid/mantis
      round: 1
      role: mantis
      faces:
        - 2
        - 4
    - purpose: ground combat
      place: erund
      round: 1
      role: eressa
      faces:
        - 2
        - 5
    - purpose: ground combat
      place: erund
      round: 1
      role: jorov
      faces:
        - 4
        - 4
    - purpose: ground combat
      place: harfield/raid/jorov
      round: 1
      role: jorov
      faces:
        - 2
        - 3
    - purpose: ground combat
      place: harfield/raid/jorov
      round: 1
      role: mantis
      faces:
        - 6
        - 6
    - purpose: ground critical check
      place: alux/raid/mantis
      round: 1
      role: jorov
      faces:
        - 2
        - 2
    - purpose: ground critical check
      place: erund
      round: 1
      role: jorov
      faces:
        - 4
        - 3
    - purpose: ground critical check
      place: harfield/raid/jorov
      round: 1
      role: mantis
      faces:
        - 2
        - 3
    - purpose: raid muster
      place: alux/raid/mantis
      round: 1
      role: mantis
      faces:
        - 4
        - 5
    - purpose: raid muster
      place: harfield/raid/jorov
      round: 1
      role: jorov
      faces:
        - 1
        - 4
    - purpose: raid salvage
      place: alux/raid/mantis
      round: 1
      role: mantis
      faces:
        - 2
        - 2
    - purpose: raid salvage
      place: harfield/raid/jorov
      round: 1
      role: jorov
      faces:
        - 2
        - 2
    - purpose: raid transit
      place: alux/raid/mantis
      round: 1
      role: mantis
      faces:
        - 1
        - 1
    - purpose: raid transit
      place: harfield/raid/jorov
      round: 1
      role: jorov
      faces:
        - 4
        - 2
    - purpose: salvage
      place: alux/raid/mantis
      round: 1
      faces:
        - 6
        - 4
    - purpose: salvage
      place: erund
      round: 2
      faces:
        - 2
        - 2
    - purpose: salvage
      place: harfield/raid/jorov
      round: 1
      faces:
        - 1
        - 3
