turn: 1
opened: "2026-12-25T10:58:01Z"
deadline: "2027-01-08T23:59:00Z"
commitments:
  open: 4e4dc2e606a03535f79704705783a3d33cfc3235e75b84f075cf39c527b53a7b
  covert: 9bc9d4e519b67d826791252369c5719d4ad27ed0f3b8acc8195b321b85e066ad
result:
  resolved: "2026-12-25T10:58:03Z"
  engine: 0.1.0+cd45cff53573
  open_seed: 847b83eb6f3c322a9dddbfb5b6b440639a624900b5c0464ca88b66e17bad0c4a
  orders:
    eressa:
      - file: 0-bot-20261225-105802-390747.yaml
        sha256: 20de024d1ebca7287037ba73862794a45a19d4e385d03dec9aa0f53ca25e4961
        counted: true
    fenena:
      - file: 0-bot-20261225-105802-397836.yaml
        sha256: dd1cd9ffbc384a9b33bd4a10dad517003e00ecca703938eaf2aaef68c24445e8
        counted: true
    jorov:
      - file: 0-bot-20261225-105802-403540.yaml
        sha256: bdba8e2b0e9ac1ae534c9b209bd854435c9728a8f81d768f42a2b598623548a6
        counted: true
    mantis:
      - file: 0-bot-20261225-105802-407265.yaml
        sha256: f738717416c9f265870eb6b601976a2c903d08445a5763d2d1d1a0b9f69db43e
        counted: true
  changes:
    - site: quinar
      name: Quinar
      cell: "2323"
      before: jorov
      after: fenena
    - site: thalar
      name: Thalar
      cell: "2829"
      after: eressa
    - site: balande
      name: Balande
      cell: "3023"
      after: jorov
    - site: terarora
      name: Terarora
      cell: "3023"
      after: jorov
    - site: zanov
      name: Zanov
      cell: "3124"
      after: mantis
  standings:
    eressa:
      Worlds: 29
      Hexes: 16
      Income: 6.75
      Factories: 1
      Shipyards: 0
    fenena:
      Worlds: 18
      Hexes: 10
      Income: 4.5
      Factories: 1
      Shipyards: 0
    jorov:
      Worlds: 51
      Hexes: 27
      Income: 11.25
      Factories: 2
      Shipyards: 1
    mantis:
      Worlds: 20
      Hexes: 10
      Income: 4.75
      Factories: 1
      Shipyards: 0
  events:
    - kind: world_taken
      section: Conquests
      text: Jorov Dominion takes the independent control world Balande (3023).
      place: "3023"
      factions:
        - jorov
      data:
        world: Balande
        status: control world
        victor: jorov
        loser: ~
        improvements: []
    - kind: members_surrendered
      section: Conquests
      text: "With no greater independent world left in hex 3023, the member world Terarora surrenders to Jorov Dominion."
      place: "3023"
      factions:
        - jorov
      data:
        worlds:
          - Terarora
        victor: jorov
        loser: ~
    - kind: world_taken
      section: Conquests
      text: Fenena Commonwealth takes the control world Quinar (2323) from Jorov Dominion.
      place: "2323"
      factions:
        - fenena
        - jorov
      data:
        world: Quinar
        status: control world
        victor: fenena
        loser: jorov
        improvements: []
    - kind: world_taken
      section: Conquests
      text: Eressa Federation takes the independent control world Thalar (2829).
      place: "2829"
      factions:
        - eressa
      data:
        world: Thalar
        status: control world
        victor: eressa
        loser: ~
        improvements: []
    - kind: world_taken
      section: Conquests
      text: Clan Storm Mantis takes the independent control world Zanov (3124).
      place: "3124"
      factions:
        - mantis
      data:
        world: Zanov
        status: control world
        victor: mantis
        loser: ~
        improvements: []
    - kind: battle
      section: Battles
      page: battle-3023
      title: Invasion of Balande
      text: "Jorov Dominion took Balande, which no one held, without a shot fired."
      blocks:
        - heading: How it went
        - text: The troops of Jorov Dominion land.
        - heading: Outcome
        - text: Balande now belongs to Jorov Dominion.
      place: "3023"
      factions:
        - jorov
      data:
        action: invasion
        world: Balande
        owner: ~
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
      page: battle-2323
      title: Invasion of Quinar
      text: "Fenena Commonwealth took Quinar from Jorov Dominion after 2 ground battles. Losses, counting skill: Fenena Commonwealth 6.26 FP; Jorov Dominion 17.5 FP."
      blocks:
        - heading: Forces
        - table:
            - - Faction
              - Unit
              - Type
              - Skill
              - FP before
              - FP after
            - - Fenena Commonwealth
              - 10th Galen Highlanders
              - heavy mech regiment
              - regular
              - "12.75"
              - "8.82"
            - - Fenena Commonwealth
              - 20th Anilash Picket Squadron
              - jumpship flotilla
              - veteran
              - "3.75"
              - "2.45"
            - - Fenena Commonwealth
              - 20th Harhaven Interceptors
              - aerospace wing
              - regular
              - "3"
              - "1.97"
            - - Jorov Dominion
              - 7th Arux Grenadiers
              - assault mech regiment
              - regular
              - "16"
              - "1.95"
            - - Jorov Dominion
              - 4th Arux Armored Cavalry
              - armor regiment
              - regular
              - "4"
              - "0.55"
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
              - Fenena Commonwealth
              - "19.5"
              - 10 (6+4)
              - 60%
              - ""
              - "11.75"
              - "4"
              - "0.25"
              - won
            - - "1"
              - ground
              - Jorov Dominion
              - "20"
              - 4 (2+2)
              - 20%
              - ""
              - "4"
              - "11.75"
              - "1.25"
              - disrupted
            - - "2"
              - ground
              - Fenena Commonwealth
              - "15.75"
              - 8 (2+6)
              - 50%
              - ""
              - "8"
              - "2.75"
              - "0.25"
              - won
            - - "2"
              - ground
              - Jorov Dominion
              - "9.5"
              - 6 (5+1)
              - 30%
              - ""
              - "2.75"
              - "8"
              - "1"
              - ""
        - text: "A side deals its share of the FP that it commits, changed by both sides' critical events and rounded to the nearest 0.25. Damage control recovers a part of each surviving unit's loss, rounded before skill."
        - heading: How it went
        - text: "Round 1. The troops of Fenena Commonwealth land. On the ground, Fenena Commonwealth deals 11.75 FP and Jorov Dominion deals 4 FP. The critical check for Fenena Commonwealth is 6 (3+3), and nothing comes of it. The force of Jorov Dominion is thrown into disorder."
        - text: "Round 2. On the ground, Fenena Commonwealth deals 8 FP and Jorov Dominion deals 2.75 FP. The critical check for Fenena Commonwealth is 5 (2+3), and nothing comes of it."
        - text: "Round 3. The forces of Jorov Dominion withdraw, having lost as much as their orders allow."
        - heading: Salvage
        - text: "26.5 FP of wreckage lay on the field. A roll of 5 (3+2), at +15 for an invasion, saves 20% of it, which rounds to 5.25 RP. Fenena Commonwealth gets 5.25 RP."
        - heading: Outcome
        - text: Quinar now belongs to Fenena Commonwealth.
      place: "2323"
      factions:
        - fenena
        - jorov
      data:
        action: invasion
        world: Quinar
        owner: jorov
        resumed: false
        forces:
          - factions:
              - fenena
            attacking: true
            units:
              - faction: fenena
                name: 10th Galen Highlanders
                type: heavy mech regiment
                skill: regular
                before: 12.75
                after: 8.82
              - faction: fenena
                name: 20th Anilash Picket Squadron
                type: jumpship flotilla
                skill: veteran
                before: 3.75
                after: 2.45
              - faction: fenena
                name: 20th Harhaven Interceptors
                type: aerospace wing
                skill: regular
                before: 3
                after: 1.97
            lost: 6.26
            result: won
          - factions:
              - jorov
            attacking: false
            units:
              - faction: jorov
                name: 7th Arux Grenadiers
                type: assault mech regiment
                skill: regular
                before: 16
                after: 1.95
              - faction: jorov
                name: 4th Arux Armored Cavalry
                type: armor regiment
                skill: regular
                before: 4
                after: 0.55
            lost: 17.5
            result: ~
        exchanges:
          - round: 1
            arena: ground
            volleys:
              - role: fenena
                fp: 19.5
                held_back: 0
                roll:
                  purpose: ground combat
                  place: quinar
                  round: 1
                  role: fenena
                  count: 0
                  sides: 6
                  faces:
                    - 6
                    - 4
                  forced: ~
                  reason: ""
                modifier: 0
                total: 10
                percent: 60
                target: jorov
                checks:
                  - roll:
                      purpose: ground critical check
                      place: quinar
                      round: 1
                      role: fenena
                      count: 0
                      sides: 6
                      faces:
                        - 3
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
                  jorov: 11.75
                dealt: 11.75
                taken: 4
                lost: 4
                captured_by: {}
                recovered: 0.25
                destroyed: false
                disrupted: false
                routed: false
              - role: jorov
                fp: 20
                held_back: 0
                roll:
                  purpose: ground combat
                  place: quinar
                  round: 1
                  role: jorov
                  count: 0
                  sides: 6
                  faces:
                    - 2
                    - 2
                  forced: ~
                  reason: ""
                modifier: 0
                total: 4
                percent: 20
                target: fenena
                checks: []
                change_to:
                  fenena: 0
                dealt_to:
                  fenena: 4
                dealt: 4
                taken: 11.75
                lost: 11.75
                captured_by: {}
                recovered: 1.25
                destroyed: false
                disrupted: true
                routed: false
            winner: fenena
            tied: false
          - round: 2
            arena: ground
            volleys:
              - role: fenena
                fp: 15.75
                held_back: 0
                roll:
                  purpose: ground combat
                  place: quinar
                  round: 2
                  role: fenena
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
                target: jorov
                checks:
                  - roll:
                      purpose: ground critical check
                      place: quinar
                      round: 2
                      role: fenena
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
                  jorov: 8
                dealt: 8
                taken: 2.75
                lost: 2.75
                captured_by: {}
                recovered: 0.25
                destroyed: false
                disrupted: false
                routed: false
              - role: jorov
                fp: 9.5
                held_back: 0
                roll:
                  purpose: ground combat
                  place: quinar
                  round: 2
                  role: jorov
                  count: 0
                  sides: 6
                  faces:
                    - 5
                    - 1
                  forced: ~
                  reason: ""
                modifier: 0
                total: 6
                percent: 30
                target: fenena
                checks: []
                change_to:
                  fenena: 0
                dealt_to:
                  fenena: 2.75
                dealt: 2.75
                taken: 8
                lost: 8
                captured_by: {}
                recovered: 1
                destroyed: false
                disrupted: false
                routed: false
            winner: fenena
            tied: false
        notes:
          - round: 1
            after: 0
            what: lands
            factions:
              - fenena
            name: ""
            roll: ~
            modifier: 0
            fp: ~
            escort_fp: ~
            why: ~
          - round: 3
            after: 2
            what: withdraws
            factions:
              - jorov
            name: ""
            roll: ~
            modifier: 0
            fp: ~
            escort_fp: ~
            why: losses
        ground_battles: 2
        battles_needed: 3
        raid: ~
        rounding_step: 0.25
        salvage:
          pool: 26.5
          roll:
            purpose: salvage
            place: quinar
            round: 3
            role: ""
            count: 0
            sides: 6
            faces:
              - 3
              - 2
            forced: ~
            reason: ""
          percent: 20
          amount: 5.25
          raider_roll: ~
          raider_modifier: 0
          raider_percent: 0
          shares:
            fenena: 5.25
        captures: {}
        result: won
        conqueror: fenena
    - kind: battle
      section: Battles
      page: battle-2829
      title: Invasion of Thalar
      text: "Eressa Federation took Thalar, which no one held, without a shot fired."
      blocks:
        - heading: How it went
        - text: The troops of Eressa Federation land.
        - heading: Outcome
        - text: Thalar now belongs to Eressa Federation.
      place: "2829"
      factions:
        - eressa
      data:
        action: invasion
        world: Thalar
        owner: ~
        resumed: false
        forces:
          - factions:
              - eressa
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
              - eressa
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
        conqueror: eressa
    - kind: battle
      section: Battles
      page: battle-3124
      title: Invasion of Zanov
      text: "Clan Storm Mantis took Zanov, which no one held, without a shot fired."
      blocks:
        - heading: How it went
        - text: The troops of Clan Storm Mantis land.
        - heading: Outcome
        - text: Zanov now belongs to Clan Storm Mantis.
      place: "3124"
      factions:
        - mantis
      data:
        action: invasion
        world: Zanov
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
      page: battle-2824
      title: Raid on Alux
      text: "Clan Storm Mantis raided Alux, held by Jorov Dominion, and beat the force that mustered. The raiders carried off 0.25 RP. Losses, counting skill: Clan Storm Mantis 1.3 FP; Jorov Dominion 2.05 FP."
      blocks:
        - heading: The approach
        - text: "The raiders needed 9 to slip past air defence and rolled 9 (3+6): they came in unseen. The muster roll was 5 (1+4), which allows 90% of the raiders' strength. 2.8 FP turned out to meet them."
        - heading: Forces
        - table:
            - - Faction
              - Unit
              - Type
              - Skill
              - FP before
              - FP after
            - - Clan Storm Mantis
              - 20th Harfield Guards Cluster
              - battle cluster
              - green
              - "8.6"
              - "7.3"
            - - Jorov Dominion
              - "The garrison's muster"
              - ""
              - ""
              - "2.8"
              - "0.75"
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
              - "8.6"
              - 5 (2+3)
              - 25%
              - ""
              - "2.25"
              - "1.5"
              - "0.2"
              - won
            - - "1"
              - ground
              - Jorov Dominion
              - "2.8"
              - 9 (3+6)
              - 55%
              - ""
              - "1.5"
              - "2.25"
              - "0.2"
              - ""
        - text: "A side deals its share of the FP that it commits, changed by both sides' critical events and rounded to the nearest 0.25. Damage control recovers a part of each surviving unit's loss, rounded before skill."
        - heading: How it went
        - text: "On the ground, Clan Storm Mantis deals 2.25 FP and Jorov Dominion deals 1.5 FP. The critical check for Jorov Dominion is 6 (4+2), and nothing comes of it."
        - heading: Salvage
        - text: "3.75 FP of wreckage lay on the field. A roll of 9 (4+5), at +5 for a raid, saves 14% of it, which rounds to 0.5 RP. The raiders rolled 5 (1+4), at +2 for their success, to carry off 60%. Clan Storm Mantis gets 0.25 RP. Jorov Dominion gets 0.25 RP."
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
                name: 20th Harfield Guards Cluster
                type: battle cluster
                skill: green
                before: 8.6
                after: 7.3
            lost: 1.3
            result: won
          - factions:
              - jorov
            attacking: false
            units: []
            lost: 2.05
            result: ~
        exchanges:
          - round: 1
            arena: ground
            volleys:
              - role: mantis
                fp: 8.6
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
                    - 3
                  forced: ~
                  reason: ""
                modifier: 0
                total: 5
                percent: 25
                target: jorov
                checks: []
                change_to:
                  jorov: 0
                dealt_to:
                  jorov: 2.25
                dealt: 2.25
                taken: 1.5
                lost: 1.5
                captured_by: {}
                recovered: 0.2
                destroyed: false
                disrupted: false
                routed: false
              - role: jorov
                fp: 2.8
                held_back: 0
                roll:
                  purpose: ground combat
                  place: alux/raid/mantis
                  round: 1
                  role: jorov
                  count: 0
                  sides: 6
                  faces:
                    - 3
                    - 6
                  forced: ~
                  reason: ""
                modifier: 0
                total: 9
                percent: 55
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
                        - 4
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
                  mantis: 1.5
                dealt: 1.5
                taken: 2.25
                lost: 2.25
                captured_by: {}
                recovered: 0.2
                destroyed: false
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
              - 3
              - 6
            forced: ~
            reason: ""
          transit_from: 9
          detected: false
          muster:
            purpose: raid muster
            place: alux/raid/mantis
            round: 1
            role: mantis
            count: 0
            sides: 6
            faces:
              - 1
              - 4
            forced: ~
            reason: ""
          muster_modifier: 0
          muster_percent: 90
          mustered: 2.8
          intercepted: false
          loot: 0.25
          demolition: ~
          destroyed: false
        rounding_step: 0.25
        salvage:
          pool: 3.75
          roll:
            purpose: salvage
            place: alux/raid/mantis
            round: 1
            role: ""
            count: 0
            sides: 6
            faces:
              - 4
              - 5
            forced: ~
            reason: ""
          percent: 14
          amount: 0.5
          raider_roll:
            purpose: raid salvage
            place: alux/raid/mantis
            round: 1
            role: mantis
            count: 0
            sides: 6
            faces:
              - 1
              - 4
            forced: ~
            reason: ""
          raider_modifier: 2
          raider_percent: 60
          shares:
            mantis: 0.25
            jorov: 0.25
        captures: {}
        result: won
        conqueror: ~
    - kind: battle
      section: Battles
      page: battle-2526
      title: Raid on Garisdale
      text: "Jorov Dominion raided Garisdale, held by Eressa Federation, and the raid was beaten off. Losses, counting skill: Jorov Dominion 2.75 FP; Eressa Federation 1.01 FP."
      blocks:
        - heading: The approach
        - text: "The raiders needed 9 to slip past air defence and rolled 7 (3+4): they were detected. The muster roll was 5 (4+1), which allows 90% of the raiders' strength. 4.95 FP turned out to meet them. Space forces that caught them on the way down count toward that, and fight in the same exchange as any troops."
        - heading: Forces
        - table:
            - - Faction
              - Unit
              - Type
              - Skill
              - FP before
              - FP after
            - - Jorov Dominion
              - 20th Valen II Rangers
              - light mech regiment
              - regular
              - "5.5"
              - "2.75"
            - - Eressa Federation
              - "The garrison's muster"
              - ""
              - ""
              - "4.95"
              - "3.94"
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
              - Jorov Dominion
              - "5.5"
              - 4 (1+3)
              - 20%
              - ""
              - "1"
              - "3"
              - "0.25"
              - disrupted
            - - "1"
              - raid
              - Eressa Federation
              - "4.95"
              - 10 (6+4)
              - 60%
              - ""
              - "3"
              - "1"
              - ""
              - won
        - text: "A side deals its share of the FP that it commits, changed by both sides' critical events and rounded to the nearest 0.25. Damage control recovers a part of each surviving unit's loss, rounded before skill."
        - heading: How it went
        - text: "In a running fight from orbit to the surface, Jorov Dominion deals 1 FP and Eressa Federation deals 3 FP. The critical check for Eressa Federation is 7 (4+3), and nothing comes of it. The force of Jorov Dominion is thrown into disorder."
        - heading: Salvage
        - text: "4 FP of wreckage lay on the field. A roll of 7 (6+1), at +5 for a raid, saves 12% of it, which rounds to 0.5 RP. The raiders rolled 5 (1+4) to carry off 40%. Jorov Dominion gets 0.25 RP. Eressa Federation gets 0.25 RP."
      place: "2526"
      factions:
        - jorov
        - eressa
      data:
        action: raid
        world: Garisdale
        owner: eressa
        resumed: false
        forces:
          - factions:
              - jorov
            attacking: true
            units:
              - faction: jorov
                name: 20th Valen II Rangers
                type: light mech regiment
                skill: regular
                before: 5.5
                after: 2.75
            lost: 2.75
            result: lost
          - factions:
              - eressa
            attacking: false
            units: []
            lost: 1.01
            result: ~
        exchanges:
          - round: 1
            arena: ground
            volleys:
              - role: jorov
                fp: 5.5
                held_back: 0
                roll:
                  purpose: ground combat
                  place: garisdale/raid/jorov
                  round: 1
                  role: jorov
                  count: 0
                  sides: 6
                  faces:
                    - 1
                    - 3
                  forced: ~
                  reason: ""
                modifier: 0
                total: 4
                percent: 20
                target: eressa
                checks: []
                change_to:
                  eressa: 0
                dealt_to:
                  eressa: 1
                dealt: 1
                taken: 3
                lost: 3
                captured_by: {}
                recovered: 0.25
                destroyed: false
                disrupted: true
                routed: false
              - role: eressa
                fp: 4.95
                held_back: 0
                roll:
                  purpose: ground combat
                  place: garisdale/raid/jorov
                  round: 1
                  role: eressa
                  count: 0
                  sides: 6
                  faces:
                    - 6
                    - 4
                  forced: ~
                  reason: ""
                modifier: 0
                total: 10
                percent: 60
                target: jorov
                checks:
                  - roll:
                      purpose: ground critical check
                      place: garisdale/raid/jorov
                      round: 1
                      role: eressa
                      count: 0
                      sides: 6
                      faces:
                        - 4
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
                  jorov: 3
                dealt: 3
                taken: 1
                lost: 1
                captured_by: {}
                recovered: 0
                destroyed: false
                disrupted: false
                routed: false
            winner: eressa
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
            place: garisdale/raid/jorov
            round: 1
            role: jorov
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
            place: garisdale/raid/jorov
            round: 1
            role: jorov
            count: 0
            sides: 6
            faces:
              - 4
              - 1
            forced: ~
            reason: ""
          muster_modifier: 0
          muster_percent: 90
          mustered: 4.95
          intercepted: true
          loot: 0
          demolition: ~
          destroyed: false
        rounding_step: 0.25
        salvage:
          pool: 4
          roll:
            purpose: salvage
            place: garisdale/raid/jorov
            round: 1
            role: ""
            count: 0
            sides: 6
            faces:
              - 6
              - 1
            forced: ~
            reason: ""
          percent: 12
          amount: 0.5
          raider_roll:
            purpose: raid salvage
            place: garisdale/raid/jorov
            round: 1
            role: jorov
            count: 0
            sides: 6
            faces:
              - 1
              - 4
            forced: ~
            reason: ""
          raider_modifier: 0
          raider_percent: 40
          shares:
            jorov: 0.25
            eressa: 0.25
        captures: {}
        result: lost
        conqueror: ~
    - kind: battle
      section: Battles
      page: battle-2423
      title: Raid on Zanby
      text: "Fenena Commonwealth raided Zanby, held by Jorov Dominion, and met no resistance. The raiders carried off 0.25 RP."
      blocks:
        - heading: The approach
        - text: "The raiders needed 9 to slip past air defence and rolled 8 (4+4): they were detected. The muster roll was 9 (3+6), which allows 110% of the raiders' strength. No one turned out."
      place: "2423"
      factions:
        - fenena
        - jorov
      data:
        action: raid
        world: Zanby
        owner: jorov
        resumed: false
        forces:
          - factions:
              - fenena
            attacking: true
            units: []
            lost: 0
            result: unopposed
        exchanges: []
        notes: []
        ground_battles: 0
        battles_needed: 3
        raid:
          objective: resources
          facility: ~
          entry: open
          transit:
            purpose: raid transit
            place: zanby/raid/fenena
            round: 1
            role: fenena
            count: 0
            sides: 6
            faces:
              - 4
              - 4
            forced: ~
            reason: ""
          transit_from: 9
          detected: true
          muster:
            purpose: raid muster
            place: zanby/raid/fenena
            round: 1
            role: fenena
            count: 0
            sides: 6
            faces:
              - 3
              - 6
            forced: ~
            reason: ""
          muster_modifier: 0
          muster_percent: 110
          mustered: 0
          intercepted: false
          loot: 0.25
          demolition: ~
          destroyed: false
        rounding_step: 0.25
        salvage: ~
        captures: {}
        result: unopposed
        conqueror: ~
    - kind: status_changed
      section: Realms
      text: "Hex 2323 (Carane, Falimon, Lunen and Quinar) is no longer contested."
      place: "2323"
      factions:
        - fenena
      data:
        status: contested
        begins: false
        worlds:
          - Carane
          - Falimon
          - Lunen
          - Quinar
  rolls:
    - purpose: ground combat
      place: alux/raid/mantis
      round: 1
      role: jorov
      faces:
        - 3
        - 6
    - purpose: ground combat
      place: alux/raid/mantis
      round: 1
      role: mantis
      faces:
        - 2
        - 3
    - purpose: ground combat
      place: garisdale/raid/jorov
      round: 1
      role: eressa
      faces:
        - 6
        - 4
    - purpose: ground combat
      place: garisdale/raid/jorov
      round: 1
      role: jorov
      faces:
        - 1
        - 3
    - purpose: ground combat
      place: quinar
      round: 1
      role: fenena
      faces:
        - 6
        - 4
    - purpose: ground combat
      place: quinar
      round: 1
      role: jorov
      faces:
        - 2
        - 2
    - purpose: ground combat
      place: quinar
      round: 2
      role: fenena
      faces:
        - 2
        - 6
    - purpose: ground combat
      place: quinar
      round: 2
      role: jorov
      faces:
        - 5
        - 1
    - purpose: ground critical check
      place: alux/raid/mantis
      round: 1
      role: jorov
      faces:
        - 4
        - 2
    - purpose: ground critical check
      place: garisdale/raid/jorov
      round: 1
      role: eressa
      faces:
        - 4
        - 3
    - purpose: ground critical check
      place: quinar
      round: 1
      role: fenena
      faces:
        - 3
        - 3
    - purpose: ground critical check
      place: quinar
      round: 2
      role: fenena
      faces:
        - 2
        - 3
    - purpose: raid muster
      place: alux/raid/mantis
      round: 1
      role: mantis
      faces:
        - 1
        - 4
    - purpose: raid muster
      place: garisdale/raid/jorov
      round: 1
      role: jorov
      faces:
        - 4
        - 1
    - purpose: raid muster
      place: zanby/raid/fenena
      round: 1
      role: fenena
      faces:
        - 3
        - 6
    - purpose: raid salvage
      place: alux/raid/mantis
      round: 1
      role: mantis
      faces:
        - 1
        - 4
    - purpose: raid salvage
      place: garisdale/raid/jorov
      round: 1
      role: jorov
      faces:
        - 1
        - 4
    - purpose: raid transit
      place: alux/raid/mantis
      round: 1
      role: mantis
      faces:
        - 3
        - 6
    - purpose: raid transit
      place: garisdale/raid/jorov
      round: 1
      role: jorov
      faces:
        - 3
        - 4
    - purpose: raid transit
      place: zanby/raid/fenena
      round: 1
      role: fenena
      faces:
        - 4
        - 4
    - purpose: salvage
      place: alux/raid/mantis
      round: 1
      faces:
        - 4
        - 5
    - purpose: salvage
      place: garisdale/raid/jorov
      round: 1
      faces:
        - 6
        - 1
    - purpose: salvage
      place: quinar
      round: 3
      faces:
        - 3
        - 2
