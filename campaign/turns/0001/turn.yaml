turn: 1
opened: "2026-12-25T16:13:30Z"
deadline: "2027-01-08T23:59:00Z"
commitments:
  open: 9c37a1151e47164f8c3ed096bf2e34bd4e5935ce81add58300eaaddff8ff7cb7
  covert: 96af45295cc80689a05ed2f5260300a186939ffbc417e60f0dc206add12161f9
result:
  resolved: "2026-12-25T16:13:36Z"
  engine: 0.1.0+bdfbc4745d6f
  open_seed: 647edc7893ca6bfd0390d7a8137c750f93813971071d565920c6a64e47917fa7
  orders:
    corulux:
      - file: 0-bot-20261225-161333-322514.yaml
        sha256: d8fa36ab799992f1ff056db03ea242fe0ff171fd347fb49db700b4006c0b5457
        counted: true
    miralen:
      - file: 0-bot-20261225-161333-336263.yaml
        sha256: 97653d80127d30aa709003f00f686ad5d44c15c1d5a4f965c01b45814a92b7bd
        counted: true
    moranund:
      - file: 0-bot-20261225-161333-343196.yaml
        sha256: 20e5853347111f0e7897fde5924bd113beadbe6d396ef78cfad857cf20d1ede9
        counted: true
    panther:
      - file: 0-bot-20261225-161333-356669.yaml
        sha256: a4245adef7ad27965c5b41c647abe946ad051967ee477ad3388a47fb68fc6857
        counted: true
  changes:
    - site: winica
      name: Winica
      cell: "2529"
      after: panther
  standings:
    corulux:
      Worlds: 45
      Hexes: 22
      Income: 8.25
      Factories: 2
      Shipyards: 1
    miralen:
      Worlds: 32
      Hexes: 16
      Income: 8
      Factories: 1
      Shipyards: 1
    moranund:
      Worlds: 21
      Hexes: 15
      Income: 5.25
      Factories: 1
      Shipyards: 0
    panther:
      Worlds: 17
      Hexes: 11
      Income: 4.75
      Factories: 1
      Shipyards: 0
  events:
    - kind: fortune
      section: Characters
      text: Marshal Fenessa is now a VIP of Corulux Empire.
      factions:
        - corulux
      data:
        name: Marshal Fenessa
        what: vip
        other: corulux
        roll: ~
    - kind: fortune
      section: Characters
      text: Marshal Merevus is now a VIP of Miralen Commonwealth.
      factions:
        - miralen
      data:
        name: Marshal Merevus
        what: vip
        other: miralen
        roll: ~
    - kind: fortune
      section: Characters
      text: Marshal Ilar is now a VIP of Moranund Empire.
      factions:
        - moranund
      data:
        name: Marshal Ilar
        what: vip
        other: moranund
        roll: ~
    - kind: fortune
      section: Characters
      text: Marshal Peridwick is now a VIP of Clan Dusk Panther.
      factions:
        - panther
      data:
        name: Marshal Peridwick
        what: vip
        other: panther
        roll: ~
    - kind: world_taken
      section: Conquests
      text: Clan Dusk Panther takes the independent control world Winica (2529).
      place: "2529"
      factions:
        - panther
      data:
        world: Winica
        status: control world
        victor: panther
        loser: ~
        improvements: []
    - kind: battle
      section: Battles
      page: battle-2625
      title: Invasion of Tera
      text: "Corulux Empire failed to take Tera from Moranund Empire, after 2 ground battles. Losses, counting skill: Corulux Empire 25.13 FP; Moranund Empire 26.77 FP."
      blocks:
        - heading: Forces
        - table:
            - - Faction
              - Unit
              - Type
              - Skill
              - FP before
              - FP after
            - - Corulux Empire
              - 12th Faldale III Cuirassiers
              - heavy mech regiment
              - regular
              - "10.25"
              - destroyed
            - - Corulux Empire
              - 22nd Norium Aerospace Wing
              - aerospace wing
              - elite
              - "8.63"
              - "3.96"
            - - Corulux Empire
              - "11th Belium's World Lancers"
              - medium mech regiment
              - regular
              - "8.25"
              - destroyed
            - - Corulux Empire
              - 9th Quinos Picket Squadron
              - jumpship flotilla
              - regular
              - "3.75"
              - "1.79"
            - - Moranund Empire
              - 23rd Arport Heavy Guards
              - assault mech regiment
              - veteran
              - "17.81"
              - "11.61"
            - - Moranund Empire
              - 20th Dunara Ironsides
              - assault mech regiment
              - regular
              - "16"
              - "10.37"
            - - Moranund Empire
              - 6th Arport Light Horse
              - light mech regiment
              - elite
              - "8.25"
              - "5.42"
            - - Moranund Empire
              - 3rd Arport Panzers
              - armor regiment
              - elite
              - "6"
              - "3.72"
            - - Moranund Empire
              - 3rd Arport Aerospace Wing
              - aerospace wing
              - veteran
              - "5.31"
              - "1.75"
            - - Moranund Empire
              - 17th Arport Armor
              - armor regiment
              - veteran
              - "5"
              - "3.1"
            - - Moranund Empire
              - 4th Arport Strike Wing
              - aerospace wing
              - regular
              - "4.75"
              - "1.52"
            - - Moranund Empire
              - 7th Arport Panzers
              - armor regiment
              - regular
              - "3"
              - "1.86"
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
              - Captured
              - Recovered
              - Result
            - - "1"
              - space
              - Corulux Empire
              - "12.38"
              - 5 (3+2)
              - 25%
              - ""
              - "3"
              - "6"
              - ""
              - "0.63"
              - disrupted
            - - "1"
              - space
              - Moranund Empire
              - "10.06"
              - 10 (6+4)
              - 60%
              - ""
              - "6"
              - "3"
              - ""
              - "0.56"
              - won
            - - "2"
              - ground
              - Corulux Empire
              - "18.5"
              - 10 (4+6)
              - 60%
              - +15%
              - "12.75"
              - "4.5"
              - ""
              - "0.5"
              - won
            - - "2"
              - ground
              - Moranund Empire
              - "56.06"
              - 2 (1+1)
              - 10%
              - −20%
              - "4.5"
              - "12.75"
              - ""
              - "0.94"
              - disrupted
            - - "3"
              - space
              - Corulux Empire
              - "7"
              - 10 (5+5)
              - 60%
              - ""
              - "4.25"
              - "1.25"
              - ""
              - ""
              - won
            - - "3"
              - space
              - Moranund Empire
              - "7.63"
              - 3 (2+1)
              - 15%
              - ""
              - "1.25"
              - "4.25"
              - "0.67"
              - "0.56"
              - disrupted
            - - "3"
              - ground
              - Corulux Empire
              - "14.5"
              - 10 (6+4)
              - 60%
              - ""
              - "8.75"
              - "14.5"
              - ""
              - ""
              - wiped out
            - - "3"
              - ground
              - Moranund Empire
              - "44.26"
              - 8 (5+3)
              - 50%
              - ""
              - "22.25"
              - "8.75"
              - ""
              - "0.56"
              - won
        - text: "A side deals its share of the FP that it commits, changed by both sides' critical events and rounded to the nearest 0.25. Damage control recovers a part of each surviving unit's loss, rounded before skill."
        - heading: How it went
        - text: "Round 1. The space forces of Moranund Empire bar the way to the surface. In space, Corulux Empire deals 3 FP and Moranund Empire deals 6 FP. The critical check for Moranund Empire is 2 (1+1), and nothing comes of it. The space force of Corulux Empire is thrown into disorder. The interdiction by Moranund Empire is broken."
        - text: "Round 2. The troops of Corulux Empire land. On the ground, Corulux Empire deals 12.75 FP and Moranund Empire deals 4.5 FP. The critical check for Corulux Empire is 9 (4+5), for 1 event. On 7 (5+2), valour saves the day, with 15% more damage dealt and 20% less taken. A blunder by Moranund Empire gives Corulux Empire a critical check of 4 (3+1), and nothing comes of it. The force of Moranund Empire is thrown into disorder."
        - text: "Round 3. In space, Corulux Empire deals 4.25 FP and Moranund Empire deals 1.25 FP. The critical check for Corulux Empire is 8 (4+4), for 1 event. On 9 (5+4), it encircles and captures 20% of the enemy's survivors. A blunder by Moranund Empire gives Corulux Empire a critical check of 7 (3+4), and nothing comes of it. Corulux Empire captures 0.67 FP from Moranund Empire. The space force of Moranund Empire is thrown into disorder. On the ground, Corulux Empire deals 8.75 FP and Moranund Empire deals 22.25 FP. The critical check for Corulux Empire is 6 (1+5), and nothing comes of it. The critical check for Moranund Empire is 8 (4+4), for 1 event. On 5 (1+4), the enemy commander falls, leaving Corulux Empire at −1 on later rolls. The force of Corulux Empire is wiped out."
        - heading: Salvage
        - text: "55 FP of wreckage lay on the field. A roll of 8 (6+2), at +15 for an invasion, saves 23% of it, which rounds to 12.75 RP. Moranund Empire gets 12.75 RP. Corulux Empire is paid 0.67 RP for the FP that it captured."
        - heading: Outcome
        - text: Tera stays with Moranund Empire.
      place: "2625"
      factions:
        - corulux
        - moranund
      data:
        action: invasion
        world: Tera
        owner: moranund
        resumed: false
        forces:
          - factions:
              - corulux
            attacking: true
            units:
              - faction: corulux
                name: 12th Faldale III Cuirassiers
                type: heavy mech regiment
                skill: regular
                before: 10.25
                after: 0
              - faction: corulux
                name: 22nd Norium Aerospace Wing
                type: aerospace wing
                skill: elite
                before: 8.63
                after: 3.96
              - faction: corulux
                name: "11th Belium's World Lancers"
                type: medium mech regiment
                skill: regular
                before: 8.25
                after: 0
              - faction: corulux
                name: 9th Quinos Picket Squadron
                type: jumpship flotilla
                skill: regular
                before: 3.75
                after: 1.79
            lost: 25.13
            result: lost
          - factions:
              - moranund
            attacking: false
            units:
              - faction: moranund
                name: 23rd Arport Heavy Guards
                type: assault mech regiment
                skill: veteran
                before: 17.81
                after: 11.61
              - faction: moranund
                name: 20th Dunara Ironsides
                type: assault mech regiment
                skill: regular
                before: 16
                after: 10.37
              - faction: moranund
                name: 6th Arport Light Horse
                type: light mech regiment
                skill: elite
                before: 8.25
                after: 5.42
              - faction: moranund
                name: 3rd Arport Panzers
                type: armor regiment
                skill: elite
                before: 6
                after: 3.72
              - faction: moranund
                name: 3rd Arport Aerospace Wing
                type: aerospace wing
                skill: veteran
                before: 5.31
                after: 1.75
              - faction: moranund
                name: 17th Arport Armor
                type: armor regiment
                skill: veteran
                before: 5
                after: 3.1
              - faction: moranund
                name: 4th Arport Strike Wing
                type: aerospace wing
                skill: regular
                before: 4.75
                after: 1.52
              - faction: moranund
                name: 7th Arport Panzers
                type: armor regiment
                skill: regular
                before: 3
                after: 1.86
            lost: 26.77
            result: ~
        exchanges:
          - round: 1
            arena: space
            volleys:
              - role: corulux
                fp: 12.38
                held_back: 0
                roll:
                  purpose: space combat
                  place: tera
                  round: 1
                  role: corulux
                  count: 0
                  sides: 6
                  faces:
                    - 3
                    - 2
                  forced: ~
                  reason: ""
                modifier: 0
                total: 5
                percent: 25
                target: moranund
                checks: []
                change_to:
                  moranund: 0
                dealt_to:
                  moranund: 3
                dealt: 3
                taken: 6
                lost: 6
                captured_by: {}
                recovered: 0.63
                destroyed: false
                disrupted: true
                routed: false
              - role: moranund
                fp: 10.06
                held_back: 0
                roll:
                  purpose: space combat
                  place: tera
                  round: 1
                  role: moranund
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
                target: corulux
                checks:
                  - roll:
                      purpose: space critical check
                      place: tera
                      round: 1
                      role: moranund
                      count: 0
                      sides: 6
                      faces:
                        - 1
                        - 1
                      forced: ~
                      reason: ""
                    against: corulux
                    blunder: false
                    events: []
                    forced_retreat: false
                change_to:
                  corulux: 0
                dealt_to:
                  corulux: 6
                dealt: 6
                taken: 3
                lost: 3
                captured_by: {}
                recovered: 0.56
                destroyed: false
                disrupted: false
                routed: false
            winner: moranund
            played: false
            tied: false
          - round: 2
            arena: ground
            volleys:
              - role: corulux
                fp: 18.5
                held_back: 0
                roll:
                  purpose: ground combat
                  place: tera
                  round: 2
                  role: corulux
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
                target: moranund
                checks:
                  - roll:
                      purpose: ground critical check
                      place: tera
                      round: 2
                      role: corulux
                      count: 0
                      sides: 6
                      faces:
                        - 4
                        - 5
                      forced: ~
                      reason: ""
                    against: moranund
                    blunder: false
                    events:
                      - roll:
                          purpose: ground critical event
                          place: tera
                          round: 2
                          role: corulux
                          count: 0
                          sides: 6
                          faces:
                            - 5
                            - 2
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
                  - roll:
                      purpose: ground critical check
                      place: tera
                      round: 2
                      role: corulux
                      count: 1
                      sides: 6
                      faces:
                        - 3
                        - 1
                      forced: ~
                      reason: ""
                    against: moranund
                    blunder: true
                    events: []
                    forced_retreat: false
                change_to:
                  moranund: 15
                dealt_to:
                  moranund: 12.75
                dealt: 12.75
                taken: 4.5
                lost: 4.5
                captured_by: {}
                recovered: 0.5
                destroyed: false
                disrupted: false
                routed: false
              - role: moranund
                fp: 56.06
                held_back: 0
                roll:
                  purpose: ground combat
                  place: tera
                  round: 2
                  role: moranund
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
                target: corulux
                checks: []
                change_to:
                  corulux: -20
                dealt_to:
                  corulux: 4.5
                dealt: 4.5
                taken: 12.75
                lost: 12.75
                captured_by: {}
                recovered: 0.94
                destroyed: false
                disrupted: true
                routed: false
            winner: corulux
            played: false
            tied: false
          - round: 3
            arena: space
            volleys:
              - role: corulux
                fp: 7
                held_back: 0
                roll:
                  purpose: space combat
                  place: tera
                  round: 3
                  role: corulux
                  count: 0
                  sides: 6
                  faces:
                    - 5
                    - 5
                  forced: ~
                  reason: ""
                modifier: 0
                total: 10
                percent: 60
                target: moranund
                checks:
                  - roll:
                      purpose: space critical check
                      place: tera
                      round: 3
                      role: corulux
                      count: 0
                      sides: 6
                      faces:
                        - 4
                        - 4
                      forced: ~
                      reason: ""
                    against: moranund
                    blunder: false
                    events:
                      - roll:
                          purpose: space critical event
                          place: tera
                          round: 3
                          role: corulux
                          count: 0
                          sides: 6
                          faces:
                            - 5
                            - 4
                          forced: ~
                          reason: ""
                        effect:
                          dealt: 0
                          spared: 0
                          own_rolls: 0
                          enemy_rolls: 0
                          capture: 20
                          feat: ~
                        no_ship: false
                    forced_retreat: false
                  - roll:
                      purpose: space critical check
                      place: tera
                      round: 3
                      role: corulux
                      count: 1
                      sides: 6
                      faces:
                        - 3
                        - 4
                      forced: ~
                      reason: ""
                    against: moranund
                    blunder: true
                    events: []
                    forced_retreat: false
                change_to:
                  moranund: 0
                dealt_to:
                  moranund: 4.25
                dealt: 4.25
                taken: 1.25
                lost: 1.25
                captured_by: {}
                recovered: 0
                destroyed: false
                disrupted: false
                routed: false
              - role: moranund
                fp: 7.63
                held_back: 0
                roll:
                  purpose: space combat
                  place: tera
                  round: 3
                  role: moranund
                  count: 0
                  sides: 6
                  faces:
                    - 2
                    - 1
                  forced: ~
                  reason: ""
                modifier: 0
                total: 3
                percent: 15
                target: corulux
                checks: []
                change_to:
                  corulux: 0
                dealt_to:
                  corulux: 1.25
                dealt: 1.25
                taken: 4.25
                lost: 4.25
                captured_by:
                  corulux: 0.67
                recovered: 0.56
                destroyed: false
                disrupted: true
                routed: false
            winner: corulux
            played: false
            tied: false
          - round: 3
            arena: ground
            volleys:
              - role: corulux
                fp: 14.5
                held_back: 0
                roll:
                  purpose: ground combat
                  place: tera
                  round: 3
                  role: corulux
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
                target: moranund
                checks:
                  - roll:
                      purpose: ground critical check
                      place: tera
                      round: 3
                      role: corulux
                      count: 0
                      sides: 6
                      faces:
                        - 1
                        - 5
                      forced: ~
                      reason: ""
                    against: moranund
                    blunder: false
                    events: []
                    forced_retreat: false
                change_to:
                  moranund: 0
                dealt_to:
                  moranund: 8.75
                dealt: 8.75
                taken: 22.25
                lost: 14.5
                captured_by: {}
                recovered: 0
                destroyed: true
                disrupted: false
                routed: false
              - role: moranund
                fp: 44.26
                held_back: 0
                roll:
                  purpose: ground combat
                  place: tera
                  round: 3
                  role: moranund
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
                target: corulux
                checks:
                  - roll:
                      purpose: ground critical check
                      place: tera
                      round: 3
                      role: moranund
                      count: 0
                      sides: 6
                      faces:
                        - 4
                        - 4
                      forced: ~
                      reason: ""
                    against: corulux
                    blunder: false
                    events:
                      - roll:
                          purpose: ground critical event
                          place: tera
                          round: 3
                          role: moranund
                          count: 0
                          sides: 6
                          faces:
                            - 1
                            - 4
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
                  corulux: 0
                dealt_to:
                  corulux: 22.25
                dealt: 22.25
                taken: 8.75
                lost: 8.75
                captured_by: {}
                recovered: 0.56
                destroyed: false
                disrupted: false
                routed: false
            winner: moranund
            played: false
            tied: false
        notes:
          - round: 1
            after: 0
            what: interdicts
            factions:
              - moranund
            name: ""
            roll: ~
            modifier: 0
            fp: ~
            escort_fp: ~
            why: ~
            percent: 0
            turns: ~
          - round: 1
            after: 1
            what: interdiction broken
            factions:
              - moranund
            name: ""
            roll: ~
            modifier: 0
            fp: ~
            escort_fp: ~
            why: ~
            percent: 0
            turns: ~
          - round: 2
            after: 1
            what: lands
            factions:
              - corulux
            name: ""
            roll: ~
            modifier: 0
            fp: ~
            escort_fp: ~
            why: ~
            percent: 0
            turns: ~
        ground_battles: 2
        battles_needed: 3
        raid: ~
        rounding_step: 0.25
        salvage:
          pool: 55
          roll:
            purpose: salvage
            place: tera
            round: 3
            role: ""
            count: 0
            sides: 6
            faces:
              - 6
              - 2
            forced: ~
            reason: ""
          played: 0
          percent: 23
          amount: 12.75
          raider_roll: ~
          raider_modifier: 0
          raider_percent: 0
          shares:
            moranund: 12.75
        captures:
          corulux: 0.67
        result: lost
        conqueror: ~
        aims: []
        prize: ""
    - kind: battle
      section: Battles
      page: battle-2529
      title: Invasion of Winica
      text: "Clan Dusk Panther took Winica, which no one held, without a shot fired."
      blocks:
        - heading: How it went
        - text: The troops of Clan Dusk Panther land.
        - heading: Outcome
        - text: Winica has fallen to Clan Dusk Panther.
      place: "2529"
      factions:
        - panther
      data:
        action: invasion
        world: Winica
        owner: ~
        resumed: false
        forces:
          - factions:
              - panther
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
              - panther
            name: ""
            roll: ~
            modifier: 0
            fp: ~
            escort_fp: ~
            why: ~
            percent: 0
            turns: ~
        ground_battles: 0
        battles_needed: 3
        raid: ~
        rounding_step: 0.25
        salvage: ~
        captures: {}
        result: unopposed
        conqueror: panther
        aims: []
        prize: ""
    - kind: battle
      section: Battles
      page: battle-2525
      title: Raid on Arport
      text: "Miralen Commonwealth raided Arport, held by Moranund Empire, and beat the force that mustered. The raiders carried off 0.25 RP. Losses, counting skill: Miralen Commonwealth 1.25 FP; Moranund Empire 5.35 FP."
      blocks:
        - heading: The approach
        - text: "The raiders missed their pirate point, and came in under the eyes of air defence. The muster roll was 4 (2+2), which allows 80% of the raiders' strength. 5.8 FP turned out to meet them. Space forces that caught them on the way down count toward that, and fight in the same exchange as any troops."
        - heading: Forces
        - table:
            - - Faction
              - Unit
              - Type
              - Skill
              - FP before
              - FP after
            - - Miralen Commonwealth
              - 6th Delos Uhlans
              - medium mech regiment
              - regular
              - "7.25"
              - "6"
            - - Moranund Empire
              - "The garrison's muster"
              - ""
              - ""
              - "5.8"
              - "0.45"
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
              - Miralen Commonwealth
              - "7.25"
              - 11 (6+5)
              - 65%
              - +100%
              - "9.5"
              - "1.5"
              - "0.25"
              - won
            - - "1"
              - raid
              - Moranund Empire
              - "5.8"
              - 5 (3+2)
              - 25%
              - ""
              - "1.5"
              - "5.8"
              - "0.45"
              - wiped out
        - text: "A side deals its share of the FP that it commits, changed by both sides' critical events and rounded to the nearest 0.25. Damage control recovers a part of each surviving unit's loss, rounded before skill."
        - heading: How it went
        - text: "In a running fight from orbit to the surface, Miralen Commonwealth deals 9.5 FP and Moranund Empire deals 1.5 FP. The critical check for Miralen Commonwealth is 8 (6+2), for 1 event. On 11 (5+6), a crushing blow deals 100% more damage. The force of Moranund Empire is wiped out."
        - heading: Salvage
        - text: "7.3 FP of wreckage lay on the field. A roll of 6 (3+3), at +5 for a raid, saves 11% of it, which rounds to 0.75 RP. The raiders rolled 3 (2+1), at +2 for their success, to carry off 40%. Miralen Commonwealth gets 0.25 RP. Moranund Empire gets 0.5 RP."
      place: "2525"
      factions:
        - miralen
        - moranund
      data:
        action: raid
        world: Arport
        owner: moranund
        resumed: false
        forces:
          - factions:
              - miralen
            attacking: true
            units:
              - faction: miralen
                name: 6th Delos Uhlans
                type: medium mech regiment
                skill: regular
                before: 7.25
                after: 6
            lost: 1.25
            result: won
          - factions:
              - moranund
            attacking: false
            units: []
            lost: 5.35
            result: ~
        exchanges:
          - round: 1
            arena: ground
            volleys:
              - role: miralen
                fp: 7.25
                held_back: 0
                roll:
                  purpose: ground combat
                  place: arport/raid/miralen
                  round: 1
                  role: miralen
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
                target: moranund
                checks:
                  - roll:
                      purpose: ground critical check
                      place: arport/raid/miralen
                      round: 1
                      role: miralen
                      count: 0
                      sides: 6
                      faces:
                        - 6
                        - 2
                      forced: ~
                      reason: ""
                    against: moranund
                    blunder: false
                    events:
                      - roll:
                          purpose: ground critical event
                          place: arport/raid/miralen
                          round: 1
                          role: miralen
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
                        no_ship: false
                    forced_retreat: false
                change_to:
                  moranund: 100
                dealt_to:
                  moranund: 9.5
                dealt: 9.5
                taken: 1.5
                lost: 1.5
                captured_by: {}
                recovered: 0.25
                destroyed: false
                disrupted: false
                routed: false
              - role: moranund
                fp: 5.8
                held_back: 0
                roll:
                  purpose: ground combat
                  place: arport/raid/miralen
                  round: 1
                  role: moranund
                  count: 0
                  sides: 6
                  faces:
                    - 3
                    - 2
                  forced: ~
                  reason: ""
                modifier: 0
                total: 5
                percent: 25
                target: miralen
                checks: []
                change_to:
                  miralen: 0
                dealt_to:
                  miralen: 1.5
                dealt: 1.5
                taken: 9.5
                lost: 5.8
                captured_by: {}
                recovered: 0.45
                destroyed: true
                disrupted: false
                routed: false
            winner: miralen
            played: false
            tied: false
        notes: []
        ground_battles: 1
        battles_needed: 3
        raid:
          objective: resources
          facility: ~
          entry: failed pirate
          transit: ~
          transit_from: 9
          detected: true
          muster:
            purpose: raid muster
            place: arport/raid/miralen
            round: 1
            role: miralen
            count: 0
            sides: 6
            faces:
              - 2
              - 2
            forced: ~
            reason: ""
          muster_modifier: 0
          muster_percent: 80
          mustered: 5.8
          intercepted: true
          loot: 0.25
          demolition: ~
          destroyed: false
        rounding_step: 0.25
        salvage:
          pool: 7.3
          roll:
            purpose: salvage
            place: arport/raid/miralen
            round: 1
            role: ""
            count: 0
            sides: 6
            faces:
              - 3
              - 3
            forced: ~
            reason: ""
          played: 0
          percent: 11
          amount: 0.75
          raider_roll:
            purpose: raid salvage
            place: arport/raid/miralen
            round: 1
            role: miralen
            count: 0
            sides: 6
            faces:
              - 2
              - 1
            forced: ~
            reason: ""
          raider_modifier: 2
          raider_percent: 40
          shares:
            miralen: 0.25
            moranund: 0.5
        captures: {}
        result: won
        conqueror: ~
        aims: []
        prize: ""
    - kind: battle
      section: Battles
      page: battle-2827
      title: Raid on Helen
      text: "Corulux Empire raided Helen, held by Clan Dusk Panther, and beat the force that mustered. The scouts got away with a survey of the system. Losses, counting skill: Corulux Empire 2.3 FP; Clan Dusk Panther 3.18 FP."
      blocks:
        - heading: The approach
        - text: "The raiders needed 9 to slip past air defence and rolled 7 (3+4): they were detected. The muster roll was 9 (6+3), which allows 110% of the raiders' strength. 9.68 FP turned out to meet them."
        - heading: Forces
        - table:
            - - Faction
              - Unit
              - Type
              - Skill
              - FP before
              - FP after
            - - Corulux Empire
              - 10th Corulux Highlanders
              - heavy mech regiment
              - green
              - "8.8"
              - "6.5"
            - - Clan Dusk Panther
              - "The garrison's muster"
              - ""
              - ""
              - "9.68"
              - "6.5"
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
              - Corulux Empire
              - "8.8"
              - 7 (2+5)
              - 40%
              - ""
              - "3.5"
              - "2.5"
              - "0.2"
              - won
            - - "1"
              - ground
              - Clan Dusk Panther
              - "9.68"
              - 5 (1+4)
              - 25%
              - ""
              - "2.5"
              - "3.5"
              - "0.32"
              - ""
        - text: "A side deals its share of the FP that it commits, changed by both sides' critical events and rounded to the nearest 0.25. Damage control recovers a part of each surviving unit's loss, rounded before skill."
        - heading: How it went
        - text: "On the ground, Corulux Empire deals 3.5 FP and Clan Dusk Panther deals 2.5 FP."
        - heading: Salvage
        - text: "6 FP of wreckage lay on the field. A roll of 7 (1+6), at +5 for a raid, saves 12% of it, which rounds to 0.75 RP. The raiders rolled 5 (3+2), at +2 for their success, to carry off 60%. Corulux Empire gets 0.5 RP. Clan Dusk Panther gets 0.25 RP."
      place: "2827"
      factions:
        - corulux
        - panther
      data:
        action: raid
        world: Helen
        owner: panther
        resumed: false
        forces:
          - factions:
              - corulux
            attacking: true
            units:
              - faction: corulux
                name: 10th Corulux Highlanders
                type: heavy mech regiment
                skill: green
                before: 8.8
                after: 6.5
            lost: 2.3
            result: won
          - factions:
              - panther
            attacking: false
            units: []
            lost: 3.18
            result: ~
        exchanges:
          - round: 1
            arena: ground
            volleys:
              - role: corulux
                fp: 8.8
                held_back: 0
                roll:
                  purpose: ground combat
                  place: helen/raid/corulux
                  round: 1
                  role: corulux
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
                target: panther
                checks: []
                change_to:
                  panther: 0
                dealt_to:
                  panther: 3.5
                dealt: 3.5
                taken: 2.5
                lost: 2.5
                captured_by: {}
                recovered: 0.2
                destroyed: false
                disrupted: false
                routed: false
              - role: panther
                fp: 9.68
                held_back: 0
                roll:
                  purpose: ground combat
                  place: helen/raid/corulux
                  round: 1
                  role: panther
                  count: 0
                  sides: 6
                  faces:
                    - 1
                    - 4
                  forced: ~
                  reason: ""
                modifier: 0
                total: 5
                percent: 25
                target: corulux
                checks: []
                change_to:
                  corulux: 0
                dealt_to:
                  corulux: 2.5
                dealt: 2.5
                taken: 3.5
                lost: 3.5
                captured_by: {}
                recovered: 0.32
                destroyed: false
                disrupted: false
                routed: false
            winner: corulux
            played: false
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
            place: helen/raid/corulux
            round: 1
            role: corulux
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
            place: helen/raid/corulux
            round: 1
            role: corulux
            count: 0
            sides: 6
            faces:
              - 6
              - 3
            forced: ~
            reason: ""
          muster_modifier: 0
          muster_percent: 110
          mustered: 9.68
          intercepted: false
          loot: 0
          demolition: ~
          destroyed: false
        rounding_step: 0.25
        salvage:
          pool: 6
          roll:
            purpose: salvage
            place: helen/raid/corulux
            round: 1
            role: ""
            count: 0
            sides: 6
            faces:
              - 1
              - 6
            forced: ~
            reason: ""
          played: 0
          percent: 12
          amount: 0.75
          raider_roll:
            purpose: raid salvage
            place: helen/raid/corulux
            round: 1
            role: corulux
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
            corulux: 0.5
            panther: 0.25
        captures: {}
        result: won
        conqueror: ~
        aims: []
        prize: ""
    - kind: battle
      section: Battles
      page: battle-2827-2
      title: Raid on Narmont
      text: "Clan Dusk Panther raided Narmont, held by Corulux Empire, and beat the force that mustered. The raiders carried off 0.25 RP. Losses, counting skill: Clan Dusk Panther 2.62 FP; Corulux Empire 4.51 FP."
      blocks:
        - heading: The approach
        - text: "The raiders needed 9 to slip past air defence and rolled 7 (5+2): they were detected. The muster roll was 11 (6+5), which allows 135% of the raiders' strength. 12.15 FP turned out to meet them. Space forces that caught them on the way down count toward that, and fight in the same exchange as any troops."
        - heading: Forces
        - table:
            - - Faction
              - Unit
              - Type
              - Skill
              - FP before
              - FP after
            - - Clan Dusk Panther
              - 3rd Erdale Talon Cluster
              - striker cluster
              - elite
              - "9"
              - "6.38"
            - - Corulux Empire
              - "The garrison's muster"
              - ""
              - ""
              - "12.15"
              - "7.64"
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
              - Clan Dusk Panther
              - "9"
              - 8 (3+5)
              - 50%
              - ""
              - "4.5"
              - "3"
              - "0.38"
              - won
            - - "1"
              - raid
              - Corulux Empire
              - "12.15"
              - 5 (3+2)
              - 25%
              - ""
              - "3"
              - "4.5"
              - ""
              - ""
        - text: "A side deals its share of the FP that it commits, changed by both sides' critical events and rounded to the nearest 0.25. Damage control recovers a part of each surviving unit's loss, rounded before skill."
        - heading: How it went
        - text: "In a running fight from orbit to the surface, Clan Dusk Panther deals 4.5 FP and Corulux Empire deals 3 FP. The critical check for Clan Dusk Panther is 7 (1+6), and nothing comes of it."
        - heading: Salvage
        - text: "7.5 FP of wreckage lay on the field. A roll of 6 (2+4), at +5 for a raid, saves 11% of it, which rounds to 0.75 RP. The raiders rolled 5 (4+1), at +2 for their success, to carry off 60%. Clan Dusk Panther gets 0.5 RP. Corulux Empire gets 0.25 RP."
      place: "2827"
      factions:
        - panther
        - corulux
      data:
        action: raid
        world: Narmont
        owner: corulux
        resumed: false
        forces:
          - factions:
              - panther
            attacking: true
            units:
              - faction: panther
                name: 3rd Erdale Talon Cluster
                type: striker cluster
                skill: elite
                before: 9
                after: 6.38
            lost: 2.62
            result: won
          - factions:
              - corulux
            attacking: false
            units: []
            lost: 4.51
            result: ~
        exchanges:
          - round: 1
            arena: ground
            volleys:
              - role: panther
                fp: 9
                held_back: 0
                roll:
                  purpose: ground combat
                  place: narmont/raid/panther
                  round: 1
                  role: panther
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
                target: corulux
                checks:
                  - roll:
                      purpose: ground critical check
                      place: narmont/raid/panther
                      round: 1
                      role: panther
                      count: 0
                      sides: 6
                      faces:
                        - 1
                        - 6
                      forced: ~
                      reason: ""
                    against: corulux
                    blunder: false
                    events: []
                    forced_retreat: false
                change_to:
                  corulux: 0
                dealt_to:
                  corulux: 4.5
                dealt: 4.5
                taken: 3
                lost: 3
                captured_by: {}
                recovered: 0.38
                destroyed: false
                disrupted: false
                routed: false
              - role: corulux
                fp: 12.15
                held_back: 0
                roll:
                  purpose: ground combat
                  place: narmont/raid/panther
                  round: 1
                  role: corulux
                  count: 0
                  sides: 6
                  faces:
                    - 3
                    - 2
                  forced: ~
                  reason: ""
                modifier: 0
                total: 5
                percent: 25
                target: panther
                checks: []
                change_to:
                  panther: 0
                dealt_to:
                  panther: 3
                dealt: 3
                taken: 4.5
                lost: 4.5
                captured_by: {}
                recovered: 0
                destroyed: false
                disrupted: false
                routed: false
            winner: panther
            played: false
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
            place: narmont/raid/panther
            round: 1
            role: panther
            count: 0
            sides: 6
            faces:
              - 5
              - 2
            forced: ~
            reason: ""
          transit_from: 9
          detected: true
          muster:
            purpose: raid muster
            place: narmont/raid/panther
            round: 1
            role: panther
            count: 0
            sides: 6
            faces:
              - 6
              - 5
            forced: ~
            reason: ""
          muster_modifier: 0
          muster_percent: 135
          mustered: 12.15
          intercepted: true
          loot: 0.25
          demolition: ~
          destroyed: false
        rounding_step: 0.25
        salvage:
          pool: 7.5
          roll:
            purpose: salvage
            place: narmont/raid/panther
            round: 1
            role: ""
            count: 0
            sides: 6
            faces:
              - 2
              - 4
            forced: ~
            reason: ""
          played: 0
          percent: 11
          amount: 0.75
          raider_roll:
            purpose: raid salvage
            place: narmont/raid/panther
            round: 1
            role: panther
            count: 0
            sides: 6
            faces:
              - 4
              - 1
            forced: ~
            reason: ""
          raider_modifier: 2
          raider_percent: 60
          shares:
            panther: 0.5
            corulux: 0.25
        captures: {}
        result: won
        conqueror: ~
        aims: []
        prize: ""
  rolls:
    - purpose: ground combat
      place: arport/raid/miralen
      round: 1
      role: miralen
      faces:
        - 6
        - 5
    - purpose: ground combat
      place: arport/raid/miralen
      round: 1
      role: moranund
      faces:
        - 3
        - 2
    - purpose: ground combat
      place: helen/raid/corulux
      round: 1
      role: corulux
      faces:
        - 2
        - 5
    - purpose: ground combat
      place: helen/raid/corulux
      round: 1
      role: panther
      faces:
        - 1
        - 4
    - purpose: ground combat
      place: narmont/raid/panther
      round: 1
      role: corulux
      faces:
        - 3
        - 2
    - purpose: ground combat
      place: narmont/raid/panther
      round: 1
      role: panther
      faces:
        - 3
        - 5
    - purpose: ground combat
      place: tera
      round: 2
      role: corulux
      faces:
        - 4
        - 6
    - purpose: ground combat
      place: tera
      round: 2
      role: moranund
      faces:
        - 1
        - 1
    - purpose: ground combat
      place: tera
      round: 3
      role: corulux
      faces:
        - 6
        - 4
    - purpose: ground combat
      place: tera
      round: 3
      role: moranund
      faces:
        - 5
        - 3
    - purpose: ground critical check
      place: arport/raid/miralen
      round: 1
      role: miralen
      faces:
        - 6
        - 2
    - purpose: ground critical check
      place: narmont/raid/panther
      round: 1
      role: panther
      faces:
        - 1
        - 6
    - purpose: ground critical check
      place: tera
      round: 2
      role: corulux
      faces:
        - 4
        - 5
    - purpose: ground critical check
      place: tera
      round: 2
      role: corulux
      count: 1
      faces:
        - 3
        - 1
    - purpose: ground critical check
      place: tera
      round: 3
      role: corulux
      faces:
        - 1
        - 5
    - purpose: ground critical check
      place: tera
      round: 3
      role: moranund
      faces:
        - 4
        - 4
    - purpose: ground critical event
      place: arport/raid/miralen
      round: 1
      role: miralen
      faces:
        - 5
        - 6
    - purpose: ground critical event
      place: tera
      round: 2
      role: corulux
      faces:
        - 5
        - 2
    - purpose: ground critical event
      place: tera
      round: 3
      role: moranund
      faces:
        - 1
        - 4
    - purpose: raid muster
      place: arport/raid/miralen
      round: 1
      role: miralen
      faces:
        - 2
        - 2
    - purpose: raid muster
      place: helen/raid/corulux
      round: 1
      role: corulux
      faces:
        - 6
        - 3
    - purpose: raid muster
      place: narmont/raid/panther
      round: 1
      role: panther
      faces:
        - 6
        - 5
    - purpose: raid salvage
      place: arport/raid/miralen
      round: 1
      role: miralen
      faces:
        - 2
        - 1
    - purpose: raid salvage
      place: helen/raid/corulux
      round: 1
      role: corulux
      faces:
        - 3
        - 2
    - purpose: raid salvage
      place: narmont/raid/panther
      round: 1
      role: panther
      faces:
        - 4
        - 1
    - purpose: raid transit
      place: helen/raid/corulux
      round: 1
      role: corulux
      faces:
        - 3
        - 4
    - purpose: raid transit
      place: narmont/raid/panther
      round: 1
      role: panther
      faces:
        - 5
        - 2
    - purpose: salvage
      place: arport/raid/miralen
      round: 1
      faces:
        - 3
        - 3
    - purpose: salvage
      place: helen/raid/corulux
      round: 1
      faces:
        - 1
        - 6
    - purpose: salvage
      place: narmont/raid/panther
      round: 1
      faces:
        - 2
        - 4
    - purpose: salvage
      place: tera
      round: 3
      faces:
        - 6
        - 2
    - purpose: space combat
      place: tera
      round: 1
      role: corulux
      faces:
        - 3
        - 2
    - purpose: space combat
      place: tera
      round: 1
      role: moranund
      faces:
        - 6
        - 4
    - purpose: space combat
      place: tera
      round: 3
      role: corulux
      faces:
        - 5
        - 5
    - purpose: space combat
      place: tera
      round: 3
      role: moranund
      faces:
        - 2
        - 1
    - purpose: space critical check
      place: tera
      round: 1
      role: moranund
      faces:
        - 1
        - 1
    - purpose: space critical check
      place: tera
      round: 3
      role: corulux
      faces:
        - 4
        - 4
    - purpose: space critical check
      place: tera
      round: 3
      role: corulux
      count: 1
      faces:
        - 3
        - 4
    - purpose: space critical event
      place: tera
      round: 3
      role: corulux
      faces:
        - 5
        - 4
