turn: 1
opened: "2026-12-25T12:04:44Z"
deadline: "2027-01-08T23:59:00Z"
commitments:
  open: e62f400551165496d7483a916be209cb1c1697c4c82bd0ace9f8211b399d965a
  covert: ef801d5b54423709f3dda572bfb44ccea2c9befc861908bfab66e11256ec4395
result:
  resolved: "2026-12-25T12:04:46Z"
  engine: 0.1.0+21149eb56f92
  open_seed: e1ba423fca753e0ba2b06ededcf4d1f64f1f9ab3ee0ec494df30d26ebc99c604
  orders:
    carund:
      - file: 0-bot-20261225-120445-646478.yaml
        sha256: 453ef62ba89e21dc3b4a61852da840b7b683100842073604677cff7538875efb
        counted: true
    dalessa:
      - file: 0-bot-20261225-120445-650558.yaml
        sha256: c82fe8613cdad8d727d3a3fcfaa9a852cc02d5bac27cabcb91d24bd35e751ba9
        counted: true
    hornet:
      - file: 0-bot-20261225-120445-654438.yaml
        sha256: 9939b644698d56e4e5d481921af8792a9ef2b027547f755e47857531ec67d0c0
        counted: true
    yorena:
      - file: 0-bot-20261225-120445-661125.yaml
        sha256: 4e6ee213fb8337f5980f633756692a0a582d8deb2577917e2b605bf16baf1f75
        counted: true
  changes:
    - site: torina
      name: Torina
      cell: "2126"
      after: carund
    - site: fenevora
      name: Fenevora
      cell: "2324"
      after: yorena
    - site: naror
      name: Naror
      cell: "2927"
      before: hornet
      after: dalessa
    - site: new-alumash
      name: New Alumash
      cell: "2927"
      before: dalessa
      after: hornet
    - site: yaralov
      name: Yaralov
      cell: "2927"
      before: hornet
      after: dalessa
  standings:
    carund:
      Worlds: 22
      Hexes: 9
      Income: 4
      Factories: 1
      Shipyards: 0
    dalessa:
      Worlds: 14
      Hexes: 8
      Income: 3.75
      Factories: 1
      Shipyards: 0
    hornet:
      Worlds: 34
      Hexes: 19
      Income: 7.25
      Factories: 1
      Shipyards: 1
    yorena:
      Worlds: 46
      Hexes: 26
      Income: 10.5
      Factories: 2
      Shipyards: 1
  events:
    - kind: world_taken
      section: Conquests
      text: Yorena Hegemony takes the independent control world Fenevora (2324).
      place: "2324"
      factions:
        - yorena
      data:
        world: Fenevora
        status: control world
        victor: yorena
        loser: ~
        improvements: []
    - kind: world_taken
      section: Conquests
      text: Dalessa Ascendancy takes the control world Naror (2927) from Clan Storm Hornet.
      place: "2927"
      factions:
        - dalessa
        - hornet
      data:
        world: Naror
        status: control world
        victor: dalessa
        loser: hornet
        improvements: []
    - kind: members_surrendered
      section: Conquests
      text: "With no greater world of Clan Storm Hornet left in hex 2927, the member world Yaralov surrenders to Dalessa Ascendancy."
      place: "2927"
      factions:
        - dalessa
        - hornet
      data:
        worlds:
          - Yaralov
        victor: dalessa
        loser: hornet
    - kind: world_taken
      section: Conquests
      text: Clan Storm Hornet takes the control world New Alumash (2927) from Dalessa Ascendancy.
      place: "2927"
      factions:
        - hornet
        - dalessa
      data:
        world: New Alumash
        status: control world
        victor: hornet
        loser: dalessa
        improvements: []
    - kind: world_taken
      section: Conquests
      text: Carund Commonwealth takes the independent control world Torina (2126).
      place: "2126"
      factions:
        - carund
      data:
        world: Torina
        status: control world
        victor: carund
        loser: ~
        improvements: []
    - kind: battle
      section: Battles
      page: battle-2324
      title: Invasion of Fenevora
      text: "Yorena Hegemony took Fenevora, which no one held, without a shot fired."
      blocks:
        - heading: How it went
        - text: The troops of Yorena Hegemony land.
        - heading: Outcome
        - text: Fenevora now belongs to Yorena Hegemony.
      place: "2324"
      factions:
        - yorena
      data:
        action: invasion
        world: Fenevora
        owner: ~
        resumed: false
        forces:
          - factions:
              - yorena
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
              - yorena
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
        conqueror: yorena
    - kind: battle
      section: Battles
      page: battle-2927
      title: Invasion of Naror
      text: "Dalessa Ascendancy took Naror from Clan Storm Hornet after 1 ground battle. Losses, counting skill: Dalessa Ascendancy 2.75 FP; Clan Storm Hornet 7.5 FP."
      blocks:
        - heading: Forces
        - table:
            - - Faction
              - Unit
              - Type
              - Skill
              - FP before
              - FP after
            - - Dalessa Ascendancy
              - 22nd Corane Guards
              - heavy mech regiment
              - regular
              - "11.25"
              - "9.87"
            - - Dalessa Ascendancy
              - 18th Quinito Aerospace Wing
              - aerospace wing
              - veteran
              - "5.94"
              - "5.08"
            - - Dalessa Ascendancy
              - 2nd Corane Interceptors
              - aerospace wing
              - regular
              - "3.5"
              - "2.99"
            - - Clan Storm Hornet
              - 11th Aris Striker Cluster
              - striker cluster
              - regular
              - "7.5"
              - destroyed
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
              - Dalessa Ascendancy
              - "20.69"
              - 7 (5+2)
              - 40%
              - ""
              - "8.25"
              - "3"
              - "0.25"
              - won
            - - "1"
              - ground
              - Clan Storm Hornet
              - "7.5"
              - 7 (2+5)
              - 40%
              - ""
              - "3"
              - "7.5"
              - ""
              - wiped out
        - text: "A side deals its share of the FP that it commits, changed by both sides' critical events and rounded to the nearest 0.25. Damage control recovers a part of each surviving unit's loss, rounded before skill."
        - heading: How it went
        - text: "The troops of Dalessa Ascendancy land. On the ground, Dalessa Ascendancy deals 8.25 FP and Clan Storm Hornet deals 3 FP. The force of Clan Storm Hornet is wiped out."
        - heading: Salvage
        - text: "10.5 FP of wreckage lay on the field. A roll of 5 (2+3), at +15 for an invasion, saves 20% of it, which rounds to 2 RP. Dalessa Ascendancy gets 2 RP."
        - heading: Outcome
        - text: Naror now belongs to Dalessa Ascendancy.
      place: "2927"
      factions:
        - dalessa
        - hornet
      data:
        action: invasion
        world: Naror
        owner: hornet
        resumed: false
        forces:
          - factions:
              - dalessa
            attacking: true
            units:
              - faction: dalessa
                name: 22nd Corane Guards
                type: heavy mech regiment
                skill: regular
                before: 11.25
                after: 9.87
              - faction: dalessa
                name: 18th Quinito Aerospace Wing
                type: aerospace wing
                skill: veteran
                before: 5.94
                after: 5.08
              - faction: dalessa
                name: 2nd Corane Interceptors
                type: aerospace wing
                skill: regular
                before: 3.5
                after: 2.99
            lost: 2.75
            result: won
          - factions:
              - hornet
            attacking: false
            units:
              - faction: hornet
                name: 11th Aris Striker Cluster
                type: striker cluster
                skill: regular
                before: 7.5
                after: 0
            lost: 7.5
            result: ~
        exchanges:
          - round: 1
            arena: ground
            volleys:
              - role: dalessa
                fp: 20.69
                held_back: 0
                roll:
                  purpose: ground combat
                  place: naror
                  round: 1
                  role: dalessa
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
                target: hornet
                checks: []
                change_to:
                  hornet: 0
                dealt_to:
                  hornet: 8.25
                dealt: 8.25
                taken: 3
                lost: 3
                captured_by: {}
                recovered: 0.25
                destroyed: false
                disrupted: false
                routed: false
              - role: hornet
                fp: 7.5
                held_back: 0
                roll:
                  purpose: ground combat
                  place: naror
                  round: 1
                  role: hornet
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
                target: dalessa
                checks: []
                change_to:
                  dalessa: 0
                dealt_to:
                  dalessa: 3
                dealt: 3
                taken: 8.25
                lost: 7.5
                captured_by: {}
                recovered: 0
                destroyed: true
                disrupted: false
                routed: false
            winner: dalessa
            tied: false
        notes:
          - round: 1
            after: 0
            what: lands
            factions:
              - dalessa
            name: ""
            roll: ~
            modifier: 0
            fp: ~
            escort_fp: ~
            why: ~
        ground_battles: 1
        battles_needed: 3
        raid: ~
        rounding_step: 0.25
        salvage:
          pool: 10.5
          roll:
            purpose: salvage
            place: naror
            round: 1
            role: ""
            count: 0
            sides: 6
            faces:
              - 2
              - 3
            forced: ~
            reason: ""
          percent: 20
          amount: 2
          raider_roll: ~
          raider_modifier: 0
          raider_percent: 0
          shares:
            dalessa: 2
        captures: {}
        result: won
        conqueror: dalessa
    - kind: battle
      section: Battles
      page: battle-2927-2
      title: Invasion of New Alumash
      text: "Clan Storm Hornet took New Alumash from Dalessa Ascendancy after 1 ground battle. Losses, counting skill: Clan Storm Hornet 5.13 FP; Dalessa Ascendancy 7.5 FP."
      blocks:
        - heading: Forces
        - table:
            - - Faction
              - Unit
              - Type
              - Skill
              - FP before
              - FP after
            - - Clan Storm Hornet
              - 10th Anito Assault Cluster
              - assault cluster
              - veteran
              - "20.94"
              - "19.15"
            - - Clan Storm Hornet
              - 1st Marevov Prime Assault Cluster
              - assault cluster
              - veteran
              - "18.44"
              - "16.9"
            - - Clan Storm Hornet
              - 24th Anito Wing Cluster
              - aerospace cluster
              - regular
              - "7"
              - "6.3"
            - - Clan Storm Hornet
              - 5th Aris Wing Cluster
              - aerospace cluster
              - regular
              - "7"
              - "6.3"
            - - Clan Storm Hornet
              - 13th Selis Naval Star
              - jumpship flotilla
              - regular
              - "4"
              - "3.6"
            - - Dalessa Ascendancy
              - 23rd Corane Home Guard
              - militia regiment
              - regular
              - "3.25"
              - destroyed
            - - Dalessa Ascendancy
              - 12th Corane Home Guard
              - militia regiment
              - regular
              - "2.25"
              - destroyed
            - - Dalessa Ascendancy
              - 14th Corane Home Guard
              - militia regiment
              - green
              - "2"
              - destroyed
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
              - Clan Storm Hornet
              - "57.38"
              - 8 (5+3)
              - 50%
              - −55%
              - "13"
              - "5.75"
              - "0.62"
              - won
            - - "1"
              - ground
              - Dalessa Ascendancy
              - "7.5"
              - 9 (3+6)
              - 55%
              - +40%
              - "5.75"
              - "7.5"
              - ""
              - wiped out
        - text: "A side deals its share of the FP that it commits, changed by both sides' critical events and rounded to the nearest 0.25. Damage control recovers a part of each surviving unit's loss, rounded before skill."
        - heading: How it went
        - text: "The troops of Clan Storm Hornet land. On the ground, Clan Storm Hornet deals 13 FP and Dalessa Ascendancy deals 5.75 FP. The critical check for Clan Storm Hornet is 6 (1+5), and nothing comes of it. The critical check for Dalessa Ascendancy is 12 (6+6), for 3 events. On 7 (1+6), valour saves the day, with 15% more damage dealt and 20% less taken. On 7 (4+3), valour saves the day, with 15% more damage dealt and 20% less taken. On 6 (5+1), valour saves the day, with 10% more damage dealt and 15% less taken. The force of Dalessa Ascendancy is wiped out."
        - heading: Salvage
        - text: "13.25 FP of wreckage lay on the field. A roll of 5 (2+3), at +15 for an invasion, saves 20% of it, which rounds to 2.75 RP. Clan Storm Hornet gets 2.75 RP."
        - heading: Outcome
        - text: New Alumash now belongs to Clan Storm Hornet.
      place: "2927"
      factions:
        - hornet
        - dalessa
      data:
        action: invasion
        world: New Alumash
        owner: dalessa
        resumed: false
        forces:
          - factions:
              - hornet
            attacking: true
            units:
              - faction: hornet
                name: 10th Anito Assault Cluster
                type: assault cluster
                skill: veteran
                before: 20.94
                after: 19.15
              - faction: hornet
                name: 1st Marevov Prime Assault Cluster
                type: assault cluster
                skill: veteran
                before: 18.44
                after: 16.9
              - faction: hornet
                name: 24th Anito Wing Cluster
                type: aerospace cluster
                skill: regular
                before: 7
                after: 6.3
              - faction: hornet
                name: 5th Aris Wing Cluster
                type: aerospace cluster
                skill: regular
                before: 7
                after: 6.3
              - faction: hornet
                name: 13th Selis Naval Star
                type: jumpship flotilla
                skill: regular
                before: 4
                after: 3.6
            lost: 5.13
            result: won
          - factions:
              - dalessa
            attacking: false
            units:
              - faction: dalessa
                name: 23rd Corane Home Guard
                type: militia regiment
                skill: regular
                before: 3.25
                after: 0
              - faction: dalessa
                name: 12th Corane Home Guard
                type: militia regiment
                skill: regular
                before: 2.25
                after: 0
              - faction: dalessa
                name: 14th Corane Home Guard
                type: militia regiment
                skill: green
                before: 2
                after: 0
            lost: 7.5
            result: ~
        exchanges:
          - round: 1
            arena: ground
            volleys:
              - role: hornet
                fp: 57.38
                held_back: 0
                roll:
                  purpose: ground combat
                  place: new-alumash
                  round: 1
                  role: hornet
                  count: 0
                  sides: 6
                  faces:
                    - 5
                    - 3
                  forced: ~
                  reason: ""
                modifier: 0
                total: 8
                percent: 50
                target: dalessa
                checks:
                  - roll:
                      purpose: ground critical check
                      place: new-alumash
                      round: 1
                      role: hornet
                      count: 0
                      sides: 6
                      faces:
                        - 1
                        - 5
                      forced: ~
                      reason: ""
                    against: dalessa
                    blunder: false
                    events: []
                    forced_retreat: false
                change_to:
                  dalessa: -55
                dealt_to:
                  dalessa: 13
                dealt: 13
                taken: 5.75
                lost: 5.75
                captured_by: {}
                recovered: 0.62
                destroyed: false
                disrupted: false
                routed: false
              - role: dalessa
                fp: 7.5
                held_back: 0
                roll:
                  purpose: ground combat
                  place: new-alumash
                  round: 1
                  role: dalessa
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
                target: hornet
                checks:
                  - roll:
                      purpose: ground critical check
                      place: new-alumash
                      round: 1
                      role: dalessa
                      count: 0
                      sides: 6
                      faces:
                        - 6
                        - 6
                      forced: ~
                      reason: ""
                    against: hornet
                    blunder: false
                    events:
                      - roll:
                          purpose: ground critical event
                          place: new-alumash
                          round: 1
                          role: dalessa
                          count: 0
                          sides: 6
                          faces:
                            - 1
                            - 6
                          forced: ~
                          reason: ""
                        effect:
                          dealt: 15
                          spared: 20
                          own_rolls: 0
                          enemy_rolls: 0
                          capture: 0
                          feat: ~
                        no_ship: false
                      - roll:
                          purpose: ground critical event
                          place: new-alumash
                          round: 1
                          role: dalessa
                          count: 1
                          sides: 6
                          faces:
                            - 4
                            - 3
                          forced: ~
                          reason: ""
                        effect:
                          dealt: 15
                          spared: 20
                          own_rolls: 0
                          enemy_rolls: 0
                          capture: 0
                          feat: ~
                        no_ship: false
                      - roll:
                          purpose: ground critical event
                          place: new-alumash
                          round: 1
                          role: dalessa
                          count: 2
                          sides: 6
                          faces:
                            - 5
                            - 1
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
                  hornet: 40
                dealt_to:
                  hornet: 5.75
                dealt: 5.75
                taken: 13
                lost: 7.5
                captured_by: {}
                recovered: 0
                destroyed: true
                disrupted: false
                routed: false
            winner: hornet
            tied: false
        notes:
          - round: 1
            after: 0
            what: lands
            factions:
              - hornet
            name: ""
            roll: ~
            modifier: 0
            fp: ~
            escort_fp: ~
            why: ~
        ground_battles: 1
        battles_needed: 3
        raid: ~
        rounding_step: 0.25
        salvage:
          pool: 13.25
          roll:
            purpose: salvage
            place: new-alumash
            round: 1
            role: ""
            count: 0
            sides: 6
            faces:
              - 2
              - 3
            forced: ~
            reason: ""
          percent: 20
          amount: 2.75
          raider_roll: ~
          raider_modifier: 0
          raider_percent: 0
          shares:
            hornet: 2.75
        captures: {}
        result: won
        conqueror: hornet
    - kind: battle
      section: Battles
      page: battle-2126
      title: Invasion of Torina
      text: "Carund Commonwealth took Torina, which no one held, without a shot fired."
      blocks:
        - heading: How it went
        - text: The troops of Carund Commonwealth land.
        - heading: Outcome
        - text: Torina now belongs to Carund Commonwealth.
      place: "2126"
      factions:
        - carund
      data:
        action: invasion
        world: Torina
        owner: ~
        resumed: false
        forces:
          - factions:
              - carund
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
              - carund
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
        conqueror: carund
    - kind: battle
      section: Battles
      page: battle-2327
      title: Raid on Alux
      text: "Carund Commonwealth raided Alux, held by Clan Storm Hornet, and beat the force that mustered. The scouts got away with a survey of the system. Losses, counting skill: Carund Commonwealth 1.5 FP; Clan Storm Hornet 2.81 FP."
      blocks:
        - heading: The approach
        - text: "The raiders needed 9 to slip past air defence and rolled 3 (1+2): they were detected. The muster roll was 8 (2+6), which allows 100% of the raiders' strength. 2.81 FP turned out to meet them."
        - heading: Forces
        - table:
            - - Faction
              - Unit
              - Type
              - Skill
              - FP before
              - FP after
            - - Carund Commonwealth
              - 17th Palane Prime Lancers
              - medium mech regiment
              - regular
              - "8.5"
              - "7"
            - - Clan Storm Hornet
              - "The garrison's muster"
              - ""
              - ""
              - "2.81"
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
              - Carund Commonwealth
              - "8.5"
              - 7 (2+5)
              - 40%
              - ""
              - "3.5"
              - "1.75"
              - "0.25"
              - won
            - - "1"
              - ground
              - Clan Storm Hornet
              - "2.81"
              - 11 (6+5)
              - 65%
              - ""
              - "1.75"
              - "2.81"
              - ""
              - wiped out
        - text: "A side deals its share of the FP that it commits, changed by both sides' critical events and rounded to the nearest 0.25. Damage control recovers a part of each surviving unit's loss, rounded before skill."
        - heading: How it went
        - text: "On the ground, Carund Commonwealth deals 3.5 FP and Clan Storm Hornet deals 1.75 FP. The critical check for Clan Storm Hornet is 7 (3+4), and nothing comes of it. The force of Clan Storm Hornet is wiped out."
        - heading: Salvage
        - text: "4.56 FP of wreckage lay on the field. A roll of 7 (6+1), at +5 for a raid, saves 12% of it, which rounds to 0.5 RP. The raiders rolled 5 (3+2), at +2 for their success, to carry off 60%. Carund Commonwealth gets 0.25 RP. Clan Storm Hornet gets 0.25 RP."
      place: "2327"
      factions:
        - carund
        - hornet
      data:
        action: raid
        world: Alux
        owner: hornet
        resumed: false
        forces:
          - factions:
              - carund
            attacking: true
            units:
              - faction: carund
                name: 17th Palane Prime Lancers
                type: medium mech regiment
                skill: regular
                before: 8.5
                after: 7
            lost: 1.5
            result: won
          - factions:
              - hornet
            attacking: false
            units: []
            lost: 2.81
            result: ~
        exchanges:
          - round: 1
            arena: ground
            volleys:
              - role: carund
                fp: 8.5
                held_back: 0
                roll:
                  purpose: ground combat
                  place: alux/raid/carund
                  round: 1
                  role: carund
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
                target: hornet
                checks: []
                change_to:
                  hornet: 0
                dealt_to:
                  hornet: 3.5
                dealt: 3.5
                taken: 1.75
                lost: 1.75
                captured_by: {}
                recovered: 0.25
                destroyed: false
                disrupted: false
                routed: false
              - role: hornet
                fp: 2.81
                held_back: 0
                roll:
                  purpose: ground combat
                  place: alux/raid/carund
                  round: 1
                  role: hornet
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
                target: carund
                checks:
                  - roll:
                      purpose: ground critical check
                      place: alux/raid/carund
                      round: 1
                      role: hornet
                      count: 0
                      sides: 6
                      faces:
                        - 3
                        - 4
                      forced: ~
                      reason: ""
                    against: carund
                    blunder: false
                    events: []
                    forced_retreat: false
                change_to:
                  carund: 0
                dealt_to:
                  carund: 1.75
                dealt: 1.75
                taken: 3.5
                lost: 2.81
                captured_by: {}
                recovered: 0
                destroyed: true
                disrupted: false
                routed: false
            winner: carund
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
            place: alux/raid/carund
            round: 1
            role: carund
            count: 0
            sides: 6
            faces:
              - 1
              - 2
            forced: ~
            reason: ""
          transit_from: 9
          detected: true
          muster:
            purpose: raid muster
            place: alux/raid/carund
            round: 1
            role: carund
            count: 0
            sides: 6
            faces:
              - 2
              - 6
            forced: ~
            reason: ""
          muster_modifier: 0
          muster_percent: 100
          mustered: 2.81
          intercepted: false
          loot: 0
          demolition: ~
          destroyed: false
        rounding_step: 0.25
        salvage:
          pool: 4.56
          roll:
            purpose: salvage
            place: alux/raid/carund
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
            place: alux/raid/carund
            round: 1
            role: carund
            count: 0
            sides: 6
            faces:
              - 3
              - 2
            forced: ~
            reason: ""
          raider_modifier: 2
          raider_percent: 60
          shares:
            carund: 0.25
            hornet: 0.25
        captures: {}
        result: won
        conqueror: ~
    - kind: battle
      section: Battles
      page: battle-2424
      title: Raid on Perburg
      text: "Yorena Hegemony raided Perburg, held by Carund Commonwealth, and the raid was beaten off. Losses, counting skill: Yorena Hegemony 4.88 FP; Carund Commonwealth 1.25 FP."
      blocks:
        - heading: The approach
        - text: "The raiders needed 9 to slip past air defence and rolled 7 (6+1): they were detected. The muster roll was 8 (2+6), which allows 100% of the raiders' strength. 8.13 FP turned out to meet them. Space forces that caught them on the way down count toward that, and fight in the same exchange as any troops."
        - heading: Forces
        - table:
            - - Faction
              - Unit
              - Type
              - Skill
              - FP before
              - FP after
            - - Yorena Hegemony
              - 7th Salfield Armor
              - armor regiment
              - veteran
              - "8.13"
              - "3.25"
            - - Carund Commonwealth
              - "The garrison's muster"
              - ""
              - ""
              - "8.13"
              - "6.88"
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
              - Yorena Hegemony
              - "8.13"
              - 4 (2+2)
              - 20%
              - −20%
              - "1.25"
              - "5.5"
              - "0.62"
              - disrupted
            - - "1"
              - raid
              - Carund Commonwealth
              - "8.13"
              - 10 (4+6)
              - 60%
              - +15%
              - "5.5"
              - "1.25"
              - ""
              - won
        - text: "A side deals its share of the FP that it commits, changed by both sides' critical events and rounded to the nearest 0.25. Damage control recovers a part of each surviving unit's loss, rounded before skill."
        - heading: How it went
        - text: "In a running fight from orbit to the surface, Yorena Hegemony deals 1.25 FP and Carund Commonwealth deals 5.5 FP. The critical check for Carund Commonwealth is 9 (5+4), for 1 event. On 7 (1+6), valour saves the day, with 15% more damage dealt and 20% less taken. The force of Yorena Hegemony is thrown into disorder. A WarShip of Carund Commonwealth rolls 6 (5+1) for survival, so any escorts are hit before its hull."
        - heading: Salvage
        - text: "6.75 FP of wreckage lay on the field. A roll of 6 (3+3), at +5 for a raid, saves 11% of it, which rounds to 0.75 RP. The raiders rolled 7 (1+6) to carry off 60%. Yorena Hegemony gets 0.5 RP. Carund Commonwealth gets 0.25 RP."
      place: "2424"
      factions:
        - yorena
        - carund
      data:
        action: raid
        world: Perburg
        owner: carund
        resumed: false
        forces:
          - factions:
              - yorena
            attacking: true
            units:
              - faction: yorena
                name: 7th Salfield Armor
                type: armor regiment
                skill: veteran
                before: 8.13
                after: 3.25
            lost: 4.88
            result: lost
          - factions:
              - carund
            attacking: false
            units: []
            lost: 1.25
            result: ~
        exchanges:
          - round: 1
            arena: ground
            volleys:
              - role: yorena
                fp: 8.13
                held_back: 0
                roll:
                  purpose: ground combat
                  place: perburg/raid/yorena
                  round: 1
                  role: yorena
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
                target: carund
                checks: []
                change_to:
                  carund: -20
                dealt_to:
                  carund: 1.25
                dealt: 1.25
                taken: 5.5
                lost: 5.5
                captured_by: {}
                recovered: 0.62
                destroyed: false
                disrupted: true
                routed: false
              - role: carund
                fp: 8.13
                held_back: 0
                roll:
                  purpose: ground combat
                  place: perburg/raid/yorena
                  round: 1
                  role: carund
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
                target: yorena
                checks:
                  - roll:
                      purpose: ground critical check
                      place: perburg/raid/yorena
                      round: 1
                      role: carund
                      count: 0
                      sides: 6
                      faces:
                        - 5
                        - 4
                      forced: ~
                      reason: ""
                    against: yorena
                    blunder: false
                    events:
                      - roll:
                          purpose: ground critical event
                          place: perburg/raid/yorena
                          round: 1
                          role: carund
                          count: 0
                          sides: 6
                          faces:
                            - 1
                            - 6
                          forced: ~
                          reason: ""
                        effect:
                          dealt: 15
                          spared: 20
                          own_rolls: 0
                          enemy_rolls: 0
                          capture: 0
                          feat: ~
                        no_ship: false
                    forced_retreat: false
                change_to:
                  yorena: 15
                dealt_to:
                  yorena: 5.5
                dealt: 5.5
                taken: 1.25
                lost: 1.25
                captured_by: {}
                recovered: 0
                destroyed: false
                disrupted: false
                routed: false
            winner: carund
            tied: false
        notes:
          - round: 1
            after: 1
            what: hull screened
            factions:
              - carund
            name: ""
            roll:
              purpose: warship survival
              place: perburg/raid/yorena
              round: 1
              role: carund
              count: 0
              sides: 6
              faces:
                - 5
                - 1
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
            place: perburg/raid/yorena
            round: 1
            role: yorena
            count: 0
            sides: 6
            faces:
              - 6
              - 1
            forced: ~
            reason: ""
          transit_from: 9
          detected: true
          muster:
            purpose: raid muster
            place: perburg/raid/yorena
            round: 1
            role: yorena
            count: 0
            sides: 6
            faces:
              - 2
              - 6
            forced: ~
            reason: ""
          muster_modifier: 0
          muster_percent: 100
          mustered: 8.13
          intercepted: true
          loot: 0
          demolition: ~
          destroyed: false
        rounding_step: 0.25
        salvage:
          pool: 6.75
          roll:
            purpose: salvage
            place: perburg/raid/yorena
            round: 1
            role: ""
            count: 0
            sides: 6
            faces:
              - 3
              - 3
            forced: ~
            reason: ""
          percent: 11
          amount: 0.75
          raider_roll:
            purpose: raid salvage
            place: perburg/raid/yorena
            round: 1
            role: yorena
            count: 0
            sides: 6
            faces:
              - 1
              - 6
            forced: ~
            reason: ""
          raider_modifier: 0
          raider_percent: 60
          shares:
            yorena: 0.5
            carund: 0.25
        captures: {}
        result: lost
        conqueror: ~
    - kind: battle
      section: Battles
      page: battle-2826
      title: Raid on Quineth
      text: "Dalessa Ascendancy raided Quineth, held by Clan Storm Hornet, and beat the force that mustered. The scouts got away with a survey of the system. Losses, counting skill: Dalessa Ascendancy 1 FP; Clan Storm Hornet 2 FP."
      blocks:
        - heading: The approach
        - text: "The raiders needed 9 to slip past air defence and rolled 6 (1+5): they were detected. The muster roll was 11 (6+5), which allows 135% of the raiders' strength. 6.41 FP turned out to meet them. Space forces that caught them on the way down count toward that, and fight in the same exchange as any troops."
        - heading: Forces
        - table:
            - - Faction
              - Unit
              - Type
              - Skill
              - FP before
              - FP after
            - - Dalessa Ascendancy
              - 8th Corane Light Horse
              - light mech regiment
              - regular
              - "4.75"
              - "3.75"
            - - Clan Storm Hornet
              - "The garrison's muster"
              - ""
              - ""
              - "6.41"
              - "4.41"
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
              - Dalessa Ascendancy
              - "4.75"
              - 7 (5+2)
              - 40%
              - ""
              - "2"
              - "1.25"
              - "0.25"
              - won
            - - "1"
              - raid
              - Clan Storm Hornet
              - "6.41"
              - 4 (2+2)
              - 20%
              - ""
              - "1.25"
              - "2"
              - ""
              - ""
        - text: "A side deals its share of the FP that it commits, changed by both sides' critical events and rounded to the nearest 0.25. Damage control recovers a part of each surviving unit's loss, rounded before skill."
        - heading: How it went
        - text: "In a running fight from orbit to the surface, Dalessa Ascendancy deals 2 FP and Clan Storm Hornet deals 1.25 FP."
        - heading: Salvage
        - text: "3.25 FP of wreckage lay on the field. A roll of 7 (5+2), at +5 for a raid, saves 12% of it, which rounds to 0.5 RP. The raiders rolled 4 (3+1), at +2 for their success, to carry off 50%. Dalessa Ascendancy gets 0.25 RP. Clan Storm Hornet gets 0.25 RP."
      place: "2826"
      factions:
        - dalessa
        - hornet
      data:
        action: raid
        world: Quineth
        owner: hornet
        resumed: false
        forces:
          - factions:
              - dalessa
            attacking: true
            units:
              - faction: dalessa
                name: 8th Corane Light Horse
                type: light mech regiment
                skill: regular
                before: 4.75
                after: 3.75
            lost: 1
            result: won
          - factions:
              - hornet
            attacking: false
            units: []
            lost: 2
            result: ~
        exchanges:
          - round: 1
            arena: ground
            volleys:
              - role: dalessa
                fp: 4.75
                held_back: 0
                roll:
                  purpose: ground combat
                  place: quineth/raid/dalessa
                  round: 1
                  role: dalessa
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
                target: hornet
                checks: []
                change_to:
                  hornet: 0
                dealt_to:
                  hornet: 2
                dealt: 2
                taken: 1.25
                lost: 1.25
                captured_by: {}
                recovered: 0.25
                destroyed: false
                disrupted: false
                routed: false
              - role: hornet
                fp: 6.41
                held_back: 0
                roll:
                  purpose: ground combat
                  place: quineth/raid/dalessa
                  round: 1
                  role: hornet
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
                target: dalessa
                checks: []
                change_to:
                  dalessa: 0
                dealt_to:
                  dalessa: 1.25
                dealt: 1.25
                taken: 2
                lost: 2
                captured_by: {}
                recovered: 0
                destroyed: false
                disrupted: false
                routed: false
            winner: dalessa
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
            place: quineth/raid/dalessa
            round: 1
            role: dalessa
            count: 0
            sides: 6
            faces:
              - 1
              - 5
            forced: ~
            reason: ""
          transit_from: 9
          detected: true
          muster:
            purpose: raid muster
            place: quineth/raid/dalessa
            round: 1
            role: dalessa
            count: 0
            sides: 6
            faces:
              - 6
              - 5
            forced: ~
            reason: ""
          muster_modifier: 0
          muster_percent: 135
          mustered: 6.41
          intercepted: true
          loot: 0
          demolition: ~
          destroyed: false
        rounding_step: 0.25
        salvage:
          pool: 3.25
          roll:
            purpose: salvage
            place: quineth/raid/dalessa
            round: 1
            role: ""
            count: 0
            sides: 6
            faces:
              - 5
              - 2
            forced: ~
            reason: ""
          percent: 12
          amount: 0.5
          raider_roll:
            purpose: raid salvage
            place: quineth/raid/dalessa
            round: 1
            role: dalessa
            count: 0
            sides: 6
            faces:
              - 3
              - 1
            forced: ~
            reason: ""
          raider_modifier: 2
          raider_percent: 50
          shares:
            dalessa: 0.25
            hornet: 0.25
        captures: {}
        result: won
        conqueror: ~
    - kind: world_reclassed
      section: Realms
      text: Sarby (2522) is now a regional capital of Yorena Hegemony.
      place: "2522"
      factions:
        - yorena
      data:
        world: Sarby
        owner: yorena
        status: regional capital
  rolls:
    - purpose: ground combat
      place: alux/raid/carund
      round: 1
      role: carund
      faces:
        - 2
        - 5
    - purpose: ground combat
      place: alux/raid/carund
      round: 1
      role: hornet
      faces:
        - 6
        - 5
    - purpose: ground combat
      place: naror
      round: 1
      role: dalessa
      faces:
        - 5
        - 2
    - purpose: ground combat
      place: naror
      round: 1
      role: hornet
      faces:
        - 2
        - 5
    - purpose: ground combat
      place: new-alumash
      round: 1
      role: dalessa
      faces:
        - 3
        - 6
    - purpose: ground combat
      place: new-alumash
      round: 1
      role: hornet
      faces:
        - 5
        - 3
    - purpose: ground combat
      place: perburg/raid/yorena
      round: 1
      role: carund
      faces:
        - 4
        - 6
    - purpose: ground combat
      place: perburg/raid/yorena
      round: 1
      role: yorena
      faces:
        - 2
        - 2
    - purpose: ground combat
      place: quineth/raid/dalessa
      round: 1
      role: dalessa
      faces:
        - 5
        - 2
    - purpose: ground combat
      place: quineth/raid/dalessa
      round: 1
      role: hornet
      faces:
        - 2
        - 2
    - purpose: ground critical check
      place: alux/raid/carund
      round: 1
      role: hornet
      faces:
        - 3
        - 4
    - purpose: ground critical check
      place: new-alumash
      round: 1
      role: dalessa
      faces:
        - 6
        - 6
    - purpose: ground critical check
      place: new-alumash
      round: 1
      role: hornet
      faces:
        - 1
        - 5
    - purpose: ground critical check
      place: perburg/raid/yorena
      round: 1
      role: carund
      faces:
        - 5
        - 4
    - purpose: ground critical event
      place: new-alumash
      round: 1
      role: dalessa
      faces:
        - 1
        - 6
    - purpose: ground critical event
      place: new-alumash
      round: 1
      role: dalessa
      count: 1
      faces:
        - 4
        - 3
    - purpose: ground critical event
      place: new-alumash
      round: 1
      role: dalessa
      count: 2
      faces:
        - 5
        - 1
    - purpose: ground critical event
      place: perburg/raid/yorena
      round: 1
      role: carund
      faces:
        - 1
        - 6
    - purpose: raid muster
      place: alux/raid/carund
      round: 1
      role: carund
      faces:
        - 2
        - 6
    - purpose: raid muster
      place: perburg/raid/yorena
      round: 1
      role: yorena
      faces:
        - 2
        - 6
    - purpose: raid muster
      place: quineth/raid/dalessa
      round: 1
      role: dalessa
      faces:
        - 6
        - 5
    - purpose: raid salvage
      place: alux/raid/carund
      round: 1
      role: carund
      faces:
        - 3
        - 2
    - purpose: raid salvage
      place: perburg/raid/yorena
      round: 1
      role: yorena
      faces:
        - 1
        - 6
    - purpose: raid salvage
      place: quineth/raid/dalessa
      round: 1
      role: dalessa
      faces:
        - 3
        - 1
    - purpose: raid transit
      place: alux/raid/carund
      round: 1
      role: carund
      faces:
        - 1
        - 2
    - purpose: raid transit
      place: perburg/raid/yorena
      round: 1
      role: yorena
      faces:
        - 6
        - 1
    - purpose: raid transit
      place: quineth/raid/dalessa
      round: 1
      role: dalessa
      faces:
        - 1
        - 5
    - purpose: salvage
      place: alux/raid/carund
      round: 1
      faces:
        - 6
        - 1
    - purpose: salvage
      place: naror
      round: 1
      faces:
        - 2
        - 3
    - purpose: salvage
      place: new-alumash
      round: 1
      faces:
        - 2
        - 3
    - purpose: salvage
      place: perburg/raid/yorena
      round: 1
      faces:
        - 3
        - 3
    - purpose: salvage
      place: quineth/raid/dalessa
      round: 1
      faces:
        - 5
        - 2
    - purpose: warship survival
      place: perburg/raid/yorena
      round: 1
      role: carund
      faces:
        - 5
        - 1
