turn: 3
opened: "2026-12-25T10:58:06Z"
deadline: "2027-01-08T23:59:00Z"
commitments:
  open: 2aa2210b6bfa15982ff8ff85e8098bca03dfebb3edfcff4f94db6133904ebd04
  covert: b5e2aea5c6583c89ac56e8c3401e7876a807983b49cf116a122079cdf33257f9
result:
  resolved: "2026-12-25T10:58:09Z"
  engine: 0.1.0+cd45cff53573
  open_seed: d72c56535d3deb0dccdd21bdf886fa50b78f7d380c816a56949f8d946c2c9bad
  orders:
    eressa:
      - file: 0-bot-20261225-105808-502654.yaml
        sha256: 8ef340e815337acc235446a2198dedf6799954c431555fb85519bbc748e86f87
        counted: true
    fenena:
      - file: 0-bot-20261225-105808-512855.yaml
        sha256: 5e8219dee9cf442ce53c90d3aaa455167ab615cf15ad2eaa7880803f0385b601
        counted: true
    jorov:
      - file: 0-bot-20261225-105808-525386.yaml
        sha256: d0f4a0cc75a392d006640dcfe7a3cd862167ddb6c3184dcaabd3a727cf5ead9c
        counted: true
    mantis:
      - file: 0-bot-20261225-105808-531540.yaml
        sha256: 54d8b6955aaa28a29f48c805ce5417a08712da4f2d38e5fc89e237812196bd48
        counted: true
  changes:
    - site: zanby
      name: Zanby
      cell: "2423"
      before: jorov
      after: fenena
    - site: harfield
      name: Harfield
      cell: "2824"
      before: mantis
      after: jorov
    - site: lordale
      name: Lordale
      cell: "3027"
      after: mantis
  standings:
    eressa:
      Worlds: 30
      Hexes: 16
      Income: 7.25
      Factories: 1
      Shipyards: 0
    fenena:
      Worlds: 16
      Hexes: 9
      Income: 5
      Factories: 1
      Shipyards: 0
    jorov:
      Worlds: 53
      Hexes: 25
      Income: 12.75
      Factories: 3
      Shipyards: 1
    mantis:
      Worlds: 21
      Hexes: 11
      Income: 5.25
      Factories: 1
      Shipyards: 0
  events:
    - kind: world_taken
      section: Conquests
      text: Jorov Dominion takes the control world Harfield (2824) from Clan Storm Mantis.
      place: "2824"
      factions:
        - jorov
        - mantis
      data:
        world: Harfield
        status: control world
        victor: jorov
        loser: mantis
        improvements: []
    - kind: world_taken
      section: Conquests
      text: Clan Storm Mantis takes the independent control world Lordale (3027).
      place: "3027"
      factions:
        - mantis
      data:
        world: Lordale
        status: control world
        victor: mantis
        loser: ~
        improvements: []
    - kind: world_taken
      section: Conquests
      text: Fenena Commonwealth takes the control world Zanby (2423) from Jorov Dominion.
      place: "2423"
      factions:
        - fenena
        - jorov
      data:
        world: Zanby
        status: control world
        victor: fenena
        loser: jorov
        improvements: []
    - kind: battle
      section: Battles
      page: battle-2824
      title: Invasion of Harfield
      text: "Jorov Dominion took Harfield from Clan Storm Mantis after 1 ground battle. Losses, counting skill: Jorov Dominion 2.8 FP; Clan Storm Mantis 3.5 FP."
      blocks:
        - heading: Forces
        - table:
            - - Faction
              - Unit
              - Type
              - Skill
              - FP before
              - FP after
            - - Jorov Dominion
              - 18th Ranami Picket Squadron
              - jumpship flotilla
              - veteran
              - "8.75"
              - "7.4"
            - - Jorov Dominion
              - 24th Jorette Uhlans
              - medium mech regiment
              - green
              - "7.2"
              - "6.29"
            - - Jorov Dominion
              - 9th Ishby Cavaliers
              - medium mech regiment
              - regular
              - "3.5"
              - "2.96"
            - - Clan Storm Mantis
              - 15th Ranus Provisional Cluster
              - second-line cluster
              - regular
              - "5.75"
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
              - Jorov Dominion
              - "19.45"
              - 4 (3+1)
              - 20%
              - ""
              - "4"
              - "3"
              - "0.2"
              - won
            - - "1"
              - ground
              - Clan Storm Mantis
              - "5.75"
              - 8 (3+5)
              - 50%
              - ""
              - "3"
              - "4"
              - "0.5"
              - ""
        - text: "A side deals its share of the FP that it commits, changed by both sides' critical events and rounded to the nearest 0.25. Damage control recovers a part of each surviving unit's loss, rounded before skill."
        - heading: How it went
        - text: "Round 1. The troops of Jorov Dominion land. On the ground, Jorov Dominion deals 4 FP and Clan Storm Mantis deals 3 FP. The critical check for Clan Storm Mantis is 5 (1+4), and nothing comes of it."
        - text: "Round 2. The forces of Clan Storm Mantis withdraw, having lost as much as their orders allow."
        - heading: Salvage
        - text: "7 FP of wreckage lay on the field. A roll of 4 (1+3), at +15 for an invasion, saves 19% of it, which rounds to 1.25 RP. Jorov Dominion gets 1.25 RP."
        - heading: Outcome
        - text: Harfield now belongs to Jorov Dominion.
      place: "2824"
      factions:
        - jorov
        - mantis
      data:
        action: invasion
        world: Harfield
        owner: mantis
        resumed: false
        forces:
          - factions:
              - jorov
            attacking: true
            units:
              - faction: jorov
                name: 18th Ranami Picket Squadron
                type: jumpship flotilla
                skill: veteran
                before: 8.75
                after: 7.4
              - faction: jorov
                name: 24th Jorette Uhlans
                type: medium mech regiment
                skill: green
                before: 7.2
                after: 6.29
              - faction: jorov
                name: 9th Ishby Cavaliers
                type: medium mech regiment
                skill: regular
                before: 3.5
                after: 2.96
            lost: 2.8
            result: won
          - factions:
              - mantis
            attacking: false
            units:
              - faction: mantis
                name: 15th Ranus Provisional Cluster
                type: second-line cluster
                skill: regular
                before: 5.75
                after: 2.25
            lost: 3.5
            result: ~
        exchanges:
          - round: 1
            arena: ground
            volleys:
              - role: jorov
                fp: 19.45
                held_back: 0
                roll:
                  purpose: ground combat
                  place: harfield
                  round: 1
                  role: jorov
                  count: 0
                  sides: 6
                  faces:
                    - 3
                    - 1
                  forced: ~
                  reason: ""
                modifier: 0
                total: 4
                percent: 20
                target: mantis
                checks: []
                change_to:
                  mantis: 0
                dealt_to:
                  mantis: 4
                dealt: 4
                taken: 3
                lost: 3
                captured_by: {}
                recovered: 0.2
                destroyed: false
                disrupted: false
                routed: false
              - role: mantis
                fp: 5.75
                held_back: 0
                roll:
                  purpose: ground combat
                  place: harfield
                  round: 1
                  role: mantis
                  count: 0
                  sides: 6
                  faces:
                    - 3
                    - 5
                  forced: ~
                  reason: ""
                modifier: 0
                total: 8
                percent: 50
                target: jorov
                checks:
                  - roll:
                      purpose: ground critical check
                      place: harfield
                      round: 1
                      role: mantis
                      count: 0
                      sides: 6
                      faces:
                        - 1
                        - 4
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
                taken: 4
                lost: 4
                captured_by: {}
                recovered: 0.5
                destroyed: false
                disrupted: false
                routed: false
            winner: jorov
            tied: false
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
          - round: 2
            after: 1
            what: withdraws
            factions:
              - mantis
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
          pool: 7
          roll:
            purpose: salvage
            place: harfield
            round: 2
            role: ""
            count: 0
            sides: 6
            faces:
              - 1
              - 3
            forced: ~
            reason: ""
          percent: 19
          amount: 1.25
          raider_roll: ~
          raider_modifier: 0
          raider_percent: 0
          shares:
            jorov: 1.25
        captures: {}
        result: won
        conqueror: jorov
    - kind: battle
      section: Battles
      page: battle-3027
      title: Invasion of Lordale
      text: "Clan Storm Mantis took Lordale, which no one held, without a shot fired."
      blocks:
        - heading: How it went
        - text: The troops of Clan Storm Mantis land.
        - heading: Outcome
        - text: Lordale now belongs to Clan Storm Mantis.
      place: "3027"
      factions:
        - mantis
      data:
        action: invasion
        world: Lordale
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
      page: battle-2423
      title: Invasion of Zanby
      text: Fenena Commonwealth took Zanby from Jorov Dominion without a shot fired.
      blocks:
        - heading: How it went
        - text: The troops of Fenena Commonwealth land.
        - heading: Outcome
        - text: Zanby now belongs to Fenena Commonwealth.
      place: "2423"
      factions:
        - fenena
        - jorov
      data:
        action: invasion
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
        ground_battles: 0
        battles_needed: 3
        raid: ~
        rounding_step: 0.25
        salvage: ~
        captures: {}
        result: unopposed
        conqueror: fenena
    - kind: battle
      section: Battles
      page: battle-2625
      title: Raid on Garov
      text: "Eressa Federation raided Garov, held by Jorov Dominion, and the raid was beaten off. Losses, counting skill: Eressa Federation 3 FP; Jorov Dominion 2.75 FP."
      blocks:
        - heading: The approach
        - text: "The raiders needed 9 to slip past air defence and rolled 5 (3+2): they were detected. The muster roll was 2 (1+1), which allows 70% of the raiders' strength. 5.08 FP turned out to meet them."
        - heading: Forces
        - table:
            - - Faction
              - Unit
              - Type
              - Skill
              - FP before
              - FP after
            - - Eressa Federation
              - 23rd New Anholm Lancers
              - medium mech regiment
              - regular
              - "7.25"
              - "4.25"
            - - Jorov Dominion
              - "The garrison's muster"
              - ""
              - ""
              - "5.08"
              - "2.33"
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
              - "7.25"
              - 7 (4+3)
              - 40%
              - ""
              - "3"
              - "3.25"
              - "0.25"
              - disrupted
            - - "1"
              - ground
              - Jorov Dominion
              - "5.08"
              - 11 (5+6)
              - 65%
              - ""
              - "3.25"
              - "3"
              - "0.25"
              - won
        - text: "A side deals its share of the FP that it commits, changed by both sides' critical events and rounded to the nearest 0.25. Damage control recovers a part of each surviving unit's loss, rounded before skill."
        - heading: How it went
        - text: "On the ground, Eressa Federation deals 3 FP and Jorov Dominion deals 3.25 FP. The critical check for Jorov Dominion is 8 (3+5), for 1 event. On 4 (1+3), its commander gets the measure of the enemy, for +1 on later rolls. The force of Eressa Federation is thrown into disorder."
        - heading: Salvage
        - text: "6.25 FP of wreckage lay on the field. A roll of 5 (3+2), at +5 for a raid, saves 10% of it, which rounds to 0.75 RP. The raiders rolled 12 (6+6) to carry off 100%. Eressa Federation gets 0.75 RP."
      place: "2625"
      factions:
        - eressa
        - jorov
      data:
        action: raid
        world: Garov
        owner: jorov
        resumed: false
        forces:
          - factions:
              - eressa
            attacking: true
            units:
              - faction: eressa
                name: 23rd New Anholm Lancers
                type: medium mech regiment
                skill: regular
                before: 7.25
                after: 4.25
            lost: 3
            result: lost
          - factions:
              - jorov
            attacking: false
            units: []
            lost: 2.75
            result: ~
        exchanges:
          - round: 1
            arena: ground
            volleys:
              - role: eressa
                fp: 7.25
                held_back: 0
                roll:
                  purpose: ground combat
                  place: garov/raid/eressa
                  round: 1
                  role: eressa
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
                target: jorov
                checks: []
                change_to:
                  jorov: 0
                dealt_to:
                  jorov: 3
                dealt: 3
                taken: 3.25
                lost: 3.25
                captured_by: {}
                recovered: 0.25
                destroyed: false
                disrupted: true
                routed: false
              - role: jorov
                fp: 5.08
                held_back: 0
                roll:
                  purpose: ground combat
                  place: garov/raid/eressa
                  round: 1
                  role: jorov
                  count: 0
                  sides: 6
                  faces:
                    - 5
                    - 6
                  forced: ~
                  reason: ""
                modifier: 0
                total: 11
                percent: 65
                target: eressa
                checks:
                  - roll:
                      purpose: ground critical check
                      place: garov/raid/eressa
                      round: 1
                      role: jorov
                      count: 0
                      sides: 6
                      faces:
                        - 3
                        - 5
                      forced: ~
                      reason: ""
                    against: eressa
                    blunder: false
                    events:
                      - roll:
                          purpose: ground critical event
                          place: garov/raid/eressa
                          round: 1
                          role: jorov
                          count: 0
                          sides: 6
                          faces:
                            - 1
                            - 3
                          forced: ~
                          reason: ""
                        effect:
                          dealt: 0
                          spared: 0
                          own_rolls: 1
                          enemy_rolls: 0
                          capture: 0
                          feat: ~
                        no_ship: false
                    forced_retreat: false
                change_to:
                  eressa: 0
                dealt_to:
                  eressa: 3.25
                dealt: 3.25
                taken: 3
                lost: 3
                captured_by: {}
                recovered: 0.25
                destroyed: false
                disrupted: false
                routed: false
            winner: jorov
            tied: false
        notes: []
        ground_battles: 1
        battles_needed: 3
        raid:
          objective: destroy
          facility: military factory
          entry: open
          transit:
            purpose: raid transit
            place: garov/raid/eressa
            round: 1
            role: eressa
            count: 0
            sides: 6
            faces:
              - 3
              - 2
            forced: ~
            reason: ""
          transit_from: 9
          detected: true
          muster:
            purpose: raid muster
            place: garov/raid/eressa
            round: 1
            role: eressa
            count: 0
            sides: 6
            faces:
              - 1
              - 1
            forced: ~
            reason: ""
          muster_modifier: 0
          muster_percent: 70
          mustered: 5.08
          intercepted: false
          loot: 0
          demolition: ~
          destroyed: false
        rounding_step: 0.25
        salvage:
          pool: 6.25
          roll:
            purpose: salvage
            place: garov/raid/eressa
            round: 1
            role: ""
            count: 0
            sides: 6
            faces:
              - 3
              - 2
            forced: ~
            reason: ""
          percent: 10
          amount: 0.75
          raider_roll:
            purpose: raid salvage
            place: garov/raid/eressa
            round: 1
            role: eressa
            count: 0
            sides: 6
            faces:
              - 6
              - 6
            forced: ~
            reason: ""
          raider_modifier: 0
          raider_percent: 100
          shares:
            eressa: 0.75
            jorov: 0
        captures: {}
        result: lost
        conqueror: ~
    - kind: battle
      section: Battles
      page: battle-2424
      title: Raid on Malash
      text: "Fenena Commonwealth raided Malash, held by Jorov Dominion, and the raid was beaten off. Losses, counting skill: Fenena Commonwealth 1 FP; Jorov Dominion 0.27 FP."
      blocks:
        - heading: The approach
        - text: "The raiders needed 9 to slip past air defence and rolled 3 (2+1): they were detected. The muster roll was 3 (1+2), which allows 75% of the raiders' strength. 2.63 FP turned out to meet them. Space forces that caught them on the way down count toward that, and fight in the same exchange as any troops."
        - heading: Forces
        - table:
            - - Faction
              - Unit
              - Type
              - Skill
              - FP before
              - FP after
            - - Fenena Commonwealth
              - 20th Amstad Armor
              - armor regiment
              - regular
              - "3.5"
              - "2.5"
            - - Jorov Dominion
              - "The garrison's muster"
              - ""
              - ""
              - "2.63"
              - "2.36"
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
              - Fenena Commonwealth
              - "3.5"
              - 2 (1+1)
              - 10%
              - ""
              - "0.25"
              - "1.25"
              - "0.25"
              - ""
            - - "1"
              - raid
              - Jorov Dominion
              - "2.63"
              - 8 (3+5)
              - 50%
              - ""
              - "1.25"
              - "0.25"
              - ""
              - won
        - text: "A side deals its share of the FP that it commits, changed by both sides' critical events and rounded to the nearest 0.25. Damage control recovers a part of each surviving unit's loss, rounded before skill."
        - heading: How it went
        - text: "In a running fight from orbit to the surface, Fenena Commonwealth deals 0.25 FP and Jorov Dominion deals 1.25 FP. The critical check for Jorov Dominion is 6 (5+1), and nothing comes of it. A blunder by Fenena Commonwealth gives Jorov Dominion a critical check of 6 (1+5), and nothing comes of it."
        - heading: Salvage
        - text: "1.5 FP of wreckage lay on the field. A roll of 10 (5+5), at +5 for a raid, saves 15% of it, which rounds to 0.25 RP. The raiders rolled 6 (1+5) to carry off 50%. Fenena Commonwealth gets 0.25 RP."
      place: "2424"
      factions:
        - fenena
        - jorov
      data:
        action: raid
        world: Malash
        owner: jorov
        resumed: false
        forces:
          - factions:
              - fenena
            attacking: true
            units:
              - faction: fenena
                name: 20th Amstad Armor
                type: armor regiment
                skill: regular
                before: 3.5
                after: 2.5
            lost: 1
            result: lost
          - factions:
              - jorov
            attacking: false
            units: []
            lost: 0.27
            result: ~
        exchanges:
          - round: 1
            arena: ground
            volleys:
              - role: fenena
                fp: 3.5
                held_back: 0
                roll:
                  purpose: ground combat
                  place: malash/raid/fenena
                  round: 1
                  role: fenena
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
                target: jorov
                checks: []
                change_to:
                  jorov: 0
                dealt_to:
                  jorov: 0.25
                dealt: 0.25
                taken: 1.25
                lost: 1.25
                captured_by: {}
                recovered: 0.25
                destroyed: false
                disrupted: false
                routed: false
              - role: jorov
                fp: 2.63
                held_back: 0
                roll:
                  purpose: ground combat
                  place: malash/raid/fenena
                  round: 1
                  role: jorov
                  count: 0
                  sides: 6
                  faces:
                    - 3
                    - 5
                  forced: ~
                  reason: ""
                modifier: 0
                total: 8
                percent: 50
                target: fenena
                checks:
                  - roll:
                      purpose: ground critical check
                      place: malash/raid/fenena
                      round: 1
                      role: jorov
                      count: 0
                      sides: 6
                      faces:
                        - 5
                        - 1
                      forced: ~
                      reason: ""
                    against: fenena
                    blunder: false
                    events: []
                    forced_retreat: false
                  - roll:
                      purpose: ground critical check
                      place: malash/raid/fenena
                      round: 1
                      role: jorov
                      count: 1
                      sides: 6
                      faces:
                        - 1
                        - 5
                      forced: ~
                      reason: ""
                    against: fenena
                    blunder: true
                    events: []
                    forced_retreat: false
                change_to:
                  fenena: 0
                dealt_to:
                  fenena: 1.25
                dealt: 1.25
                taken: 0.25
                lost: 0.25
                captured_by: {}
                recovered: 0
                destroyed: false
                disrupted: false
                routed: false
            winner: jorov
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
            place: malash/raid/fenena
            round: 1
            role: fenena
            count: 0
            sides: 6
            faces:
              - 2
              - 1
            forced: ~
            reason: ""
          transit_from: 9
          detected: true
          muster:
            purpose: raid muster
            place: malash/raid/fenena
            round: 1
            role: fenena
            count: 0
            sides: 6
            faces:
              - 1
              - 2
            forced: ~
            reason: ""
          muster_modifier: 0
          muster_percent: 75
          mustered: 2.63
          intercepted: true
          loot: 0
          demolition: ~
          destroyed: false
        rounding_step: 0.25
        salvage:
          pool: 1.5
          roll:
            purpose: salvage
            place: malash/raid/fenena
            round: 1
            role: ""
            count: 0
            sides: 6
            faces:
              - 5
              - 5
            forced: ~
            reason: ""
          percent: 15
          amount: 0.25
          raider_roll:
            purpose: raid salvage
            place: malash/raid/fenena
            round: 1
            role: fenena
            count: 0
            sides: 6
            faces:
              - 1
              - 5
            forced: ~
            reason: ""
          raider_modifier: 0
          raider_percent: 50
          shares:
            fenena: 0.25
            jorov: 0
        captures: {}
        result: lost
        conqueror: ~
    - kind: battle
      section: Battles
      page: battle-2926
      title: Raid on Narus
      text: "Jorov Dominion raided Narus, held by Clan Storm Mantis, and the raid was beaten off. Losses, counting skill: Jorov Dominion 5.25 FP; Clan Storm Mantis 4.76 FP."
      blocks:
        - heading: The approach
        - text: "The raiders needed 9 to slip past air defence and rolled 5 (3+2): they were detected. The muster roll was 7 (3+4), which allows 100% of the raiders' strength. 9.5 FP turned out to meet them."
        - heading: Forces
        - table:
            - - Faction
              - Unit
              - Type
              - Skill
              - FP before
              - FP after
            - - Jorov Dominion
              - 6th Erund Uhlans
              - medium mech regiment
              - regular
              - "9.5"
              - "4.25"
            - - Clan Storm Mantis
              - "The garrison's muster"
              - ""
              - ""
              - "9.5"
              - "4.74"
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
              - "9.5"
              - 8 (2+6)
              - 50%
              - ""
              - "4.75"
              - "5.75"
              - "0.5"
              - disrupted
            - - "1"
              - ground
              - Clan Storm Mantis
              - "9.5"
              - 10 (4+6)
              - 60%
              - ""
              - "5.75"
              - "4.75"
              - ""
              - won
        - text: "A side deals its share of the FP that it commits, changed by both sides' critical events and rounded to the nearest 0.25. Damage control recovers a part of each surviving unit's loss, rounded before skill."
        - heading: How it went
        - text: "On the ground, Jorov Dominion deals 4.75 FP and Clan Storm Mantis deals 5.75 FP. The critical check for Jorov Dominion is 6 (1+5), and nothing comes of it. The critical check for Clan Storm Mantis is 6 (5+1), and nothing comes of it. The force of Jorov Dominion is thrown into disorder."
        - heading: Salvage
        - text: "10.5 FP of wreckage lay on the field. A roll of 6 (2+4), at +5 for a raid, saves 11% of it, which rounds to 1.25 RP. The raiders rolled 11 (5+6) to carry off 100%. Jorov Dominion gets 1.25 RP."
      place: "2926"
      factions:
        - jorov
        - mantis
      data:
        action: raid
        world: Narus
        owner: mantis
        resumed: false
        forces:
          - factions:
              - jorov
            attacking: true
            units:
              - faction: jorov
                name: 6th Erund Uhlans
                type: medium mech regiment
                skill: regular
                before: 9.5
                after: 4.25
            lost: 5.25
            result: lost
          - factions:
              - mantis
            attacking: false
            units: []
            lost: 4.76
            result: ~
        exchanges:
          - round: 1
            arena: ground
            volleys:
              - role: jorov
                fp: 9.5
                held_back: 0
                roll:
                  purpose: ground combat
                  place: narus/raid/jorov
                  round: 1
                  role: jorov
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
                target: mantis
                checks:
                  - roll:
                      purpose: ground critical check
                      place: narus/raid/jorov
                      round: 1
                      role: jorov
                      count: 0
                      sides: 6
                      faces:
                        - 1
                        - 5
                      forced: ~
                      reason: ""
                    against: mantis
                    blunder: false
                    events: []
                    forced_retreat: false
                change_to:
                  mantis: 0
                dealt_to:
                  mantis: 4.75
                dealt: 4.75
                taken: 5.75
                lost: 5.75
                captured_by: {}
                recovered: 0.5
                destroyed: false
                disrupted: true
                routed: false
              - role: mantis
                fp: 9.5
                held_back: 0
                roll:
                  purpose: ground combat
                  place: narus/raid/jorov
                  round: 1
                  role: mantis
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
                target: jorov
                checks:
                  - roll:
                      purpose: ground critical check
                      place: narus/raid/jorov
                      round: 1
                      role: mantis
                      count: 0
                      sides: 6
                      faces:
                        - 5
                        - 1
                      forced: ~
                      reason: ""
                    against: jorov
                    blunder: false
                    events: []
                    forced_retreat: false
                change_to:
                  jorov: 0
                dealt_to:
                  jorov: 5.75
                dealt: 5.75
                taken: 4.75
                lost: 4.75
                captured_by: {}
                recovered: 0
                destroyed: false
                disrupted: false
                routed: false
            winner: mantis
            tied: false
        notes: []
        ground_battles: 1
        battles_needed: 3
        raid:
          objective: destroy
          facility: military factory
          entry: open
          transit:
            purpose: raid transit
            place: narus/raid/jorov
            round: 1
            role: jorov
            count: 0
            sides: 6
            faces:
              - 3
              - 2
            forced: ~
            reason: ""
          transit_from: 9
          detected: true
          muster:
            purpose: raid muster
            place: narus/raid/jorov
            round: 1
            role: jorov
            count: 0
            sides: 6
            faces:
              - 3
              - 4
            forced: ~
            reason: ""
          muster_modifier: 0
          muster_percent: 100
          mustered: 9.5
          intercepted: false
          loot: 0
          demolition: ~
          destroyed: false
        rounding_step: 0.25
        salvage:
          pool: 10.5
          roll:
            purpose: salvage
            place: narus/raid/jorov
            round: 1
            role: ""
            count: 0
            sides: 6
            faces:
              - 2
              - 4
            forced: ~
            reason: ""
          percent: 11
          amount: 1.25
          raider_roll:
            purpose: raid salvage
            place: narus/raid/jorov
            round: 1
            role: jorov
            count: 0
            sides: 6
            faces:
              - 5
              - 6
            forced: ~
            reason: ""
          raider_modifier: 0
          raider_percent: 100
          shares:
            jorov: 1.25
            mantis: 0
        captures: {}
        result: lost
        conqueror: ~
    - kind: status_changed
      section: Realms
      text: Hex 2423 (Balund Prime and Zanby) is no longer contested.
      place: "2423"
      factions:
        - fenena
      data:
        status: contested
        begins: false
        worlds:
          - Balund Prime
          - Zanby
    - kind: status_changed
      section: Realms
      text: Hex 2824 (Alux and Harfield) is no longer contested.
      place: "2824"
      factions:
        - jorov
      data:
        status: contested
        begins: false
        worlds:
          - Alux
          - Harfield
  rolls:
    - purpose: ground combat
      place: garov/raid/eressa
      round: 1
      role: eressa
      faces:
        - 4
        - 3
    - purpose: ground combat
      place: garov/raid/eressa
      round: 1
      role: jorov
      faces:
        - 5
        - 6
    - purpose: ground combat
      place: harfield
      round: 1
      role: jorov
      faces:
        - 3
        - 1
    - purpose: ground combat
      place: harfield
      round: 1
      role: mantis
      faces:
        - 3
        - 5
    - purpose: ground combat
      place: malash/raid/fenena
      round: 1
      role: fenena
      faces:
        - 1
        - 1
    - purpose: ground combat
      place: malash/raid/fenena
      round: 1
      role: jorov
      faces:
        - 3
        - 5
    - purpose: ground combat
      place: narus/raid/jorov
      round: 1
      role: jorov
      faces:
        - 2
        - 6
    - purpose: ground combat
      place: narus/raid/jorov
      round: 1
      role: mantis
      faces:
        - 4
        - 6
    - purpose: ground critical check
      place: garov/raid/eressa
      round: 1
      role: jorov
      faces:
        - 3
        - 5
    - purpose: ground critical check
      place: harfield
      round: 1
      role: mantis
      faces:
        - 1
        - 4
    - purpose: ground critical check
      place: malash/raid/fenena
      round: 1
      role: jorov
      faces:
        - 5
        - 1
    - purpose: ground critical check
      place: malash/raid/fenena
      round: 1
      role: jorov
      count: 1
      faces:
        - 1
        - 5
    - purpose: ground critical check
      place: narus/raid/jorov
      round: 1
      role: jorov
      faces:
        - 1
        - 5
    - purpose: ground critical check
      place: narus/raid/jorov
      round: 1
      role: mantis
      faces:
        - 5
        - 1
    - purpose: ground critical event
      place: garov/raid/eressa
      round: 1
      role: jorov
      faces:
        - 1
        - 3
    - purpose: raid muster
      place: garov/raid/eressa
      round: 1
      role: eressa
      faces:
        - 1
        - 1
    - purpose: raid muster
      place: malash/raid/fenena
      round: 1
      role: fenena
      faces:
        - 1
        - 2
    - purpose: raid muster
      place: narus/raid/jorov
      round: 1
      role: jorov
      faces:
        - 3
        - 4
    - purpose: raid salvage
      place: garov/raid/eressa
      round: 1
      role: eressa
      faces:
        - 6
        - 6
    - purpose: raid salvage
      place: malash/raid/fenena
      round: 1
      role: fenena
      faces:
        - 1
        - 5
    - purpose: raid salvage
      place: narus/raid/jorov
      round: 1
      role: jorov
      faces:
        - 5
        - 6
    - purpose: raid transit
      place: garov/raid/eressa
      round: 1
      role: eressa
      faces:
        - 3
        - 2
    - purpose: raid transit
      place: malash/raid/fenena
      round: 1
      role: fenena
      faces:
        - 2
        - 1
    - purpose: raid transit
      place: narus/raid/jorov
      round: 1
      role: jorov
      faces:
        - 3
        - 2
    - purpose: salvage
      place: garov/raid/eressa
      round: 1
      faces:
        - 3
        - 2
    - purpose: salvage
      place: harfield
      round: 2
      faces:
        - 1
        - 3
    - purpose: salvage
      place: malash/raid/fenena
      round: 1
      faces:
        - 5
        - 5
    - purpose: salvage
      place: narus/raid/jorov
      round: 1
      faces:
        - 2
        - 4
