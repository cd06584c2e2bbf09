turn: 3
opened: "2026-12-25T16:13:42Z"
deadline: "2027-01-08T23:59:00Z"
commitments:
  open: acb153bb1f43d9debd675b60fcac4b8539830269b6d866c21c8176b3bddc849c
  covert: ca33123a7df8e7cd62a9f3f2bc2349ef7bc4067a9579a153a5c6e910ac47637a
result:
  resolved: "2026-12-25T16:13:49Z"
  engine: 0.1.0+bdfbc4745d6f
  open_seed: 7e8d7b744313869d208c9926112a454ac394c0ad5698129a8865dae67e2da7f4
  orders:
    corulux:
      - file: 0-bot-20261225-161346-301186.yaml
        sha256: 54d64fc54a4d161e4352e3487a69536179808301f7331aefc91c62522480bef8
        counted: true
    miralen:
      - file: 0-bot-20261225-161346-335291.yaml
        sha256: 46a5f3b1159832295fb0e3a5a03bba647ac68c644e23ed9f710ccc909ac38738
        counted: true
    moranund:
      - file: 0-bot-20261225-161346-354832.yaml
        sha256: 57f5ac9ccd03d67034c00f6cd6d0d4619eff8ac487a03c75b297a1a516a27534
        counted: true
    panther:
      - file: 0-bot-20261225-161346-366374.yaml
        sha256: 96149176a2ddf491585bcffe530056df94259631418be1e1e7234b016dfc5818
        counted: true
  changes:
    - site: lorina
      name: Lorina
      cell: "2323"
      after: miralen
    - site: helen
      name: Helen
      cell: "2827"
      before: panther
      after: corulux
  standings:
    corulux:
      Worlds: 47
      Hexes: 22
      Income: 10
      Factories: 2
      Shipyards: 1
    miralen:
      Worlds: 34
      Hexes: 17
      Income: 8
      Factories: 1
      Shipyards: 1
    moranund:
      Worlds: 20
      Hexes: 14
      Income: 5
      Factories: 1
      Shipyards: 0
    panther:
      Worlds: 17
      Hexes: 11
      Income: 4.25
      Factories: 0
      Shipyards: 0
  events:
    - kind: world_taken
      section: Conquests
      text: Corulux Empire takes the control world Helen (2827) from Clan Dusk Panther.
      place: "2827"
      factions:
        - corulux
        - panther
      data:
        world: Helen
        status: control world
        victor: corulux
        loser: panther
        improvements: []
    - kind: world_taken
      section: Conquests
      text: Miralen Commonwealth takes the independent control world Lorina (2323).
      place: "2323"
      factions:
        - miralen
      data:
        world: Lorina
        status: control world
        victor: miralen
        loser: ~
        improvements: []
    - kind: battle
      section: Battles
      page: battle-2827
      title: Invasion of Helen
      text: "Corulux Empire took Helen from Clan Dusk Panther after 2 ground battles. Losses, counting skill: Corulux Empire 8.74 FP; Clan Dusk Panther 11.19 FP."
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
              - 15th Amos Uhlans
              - medium mech regiment
              - veteran
              - "10.18"
              - "7.84"
            - - Corulux Empire
              - 20th Calton Lancers
              - medium mech regiment
              - regular
              - "8.58"
              - "6.59"
            - - Corulux Empire
              - 10th Corulux Highlanders
              - heavy mech regiment
              - green
              - "6.71"
              - "5.17"
            - - Corulux Empire
              - 9th Norano Aerospace Wing
              - aerospace wing
              - regular
              - "4.62"
              - "3.43"
            - - Corulux Empire
              - 24th Oron II Interceptors
              - aerospace wing
              - regular
              - "4.5"
              - "3.33"
            - - Corulux Empire
              - 7th Norano Aerospace Wing
              - aerospace wing
              - regular
              - "1.97"
              - "1.46"
            - - Clan Dusk Panther
              - 3rd Joranus Guards Cluster
              - battle cluster
              - veteran
              - "11.19"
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
              - Corulux Empire
              - "36.56"
              - 4 (1+3)
              - 20%
              - −20%
              - "5.75"
              - "8.25"
              - "0.76"
              - disrupted
            - - "1"
              - ground
              - Clan Dusk Panther
              - "11.19"
              - 11 (6+5)
              - 65%
              - +15%
              - "8.25"
              - "5.75"
              - "0.62"
              - won
            - - "3"
              - ground
              - Corulux Empire
              - "29.07"
              - 5 (1+4)
              - 25%
              - ""
              - "7.25"
              - "1.25"
              - ""
              - won
            - - "3"
              - ground
              - Clan Dusk Panther
              - "6.06"
              - 4 (3+1)
              - 20%
              - ""
              - "1.25"
              - "6.06"
              - ""
              - wiped out
        - text: "A side deals its share of the FP that it commits, changed by both sides' critical events and rounded to the nearest 0.25. Damage control recovers a part of each surviving unit's loss, rounded before skill."
        - heading: How it went
        - text: "Round 1. The troops of Corulux Empire land. On the ground, Corulux Empire deals 5.75 FP and Clan Dusk Panther deals 8.25 FP. The critical check for Clan Dusk Panther is 9 (6+3), for 1 event. On 7 (2+5), valour saves the day, with 15% more damage dealt and 20% less taken. The force of Corulux Empire is thrown into disorder."
        - text: "Round 3. On the ground, Corulux Empire deals 7.25 FP and Clan Dusk Panther deals 1.25 FP. The force of Clan Dusk Panther is wiped out."
        - heading: Salvage
        - text: "21.31 FP of wreckage lay on the field. A roll of 7 (5+2), at +15 for an invasion, saves 22% of it, which rounds to 4.75 RP. Corulux Empire gets 4.75 RP."
        - heading: Outcome
        - text: Helen has fallen to Corulux Empire.
      place: "2827"
      factions:
        - corulux
        - panther
      data:
        action: invasion
        world: Helen
        owner: panther
        resumed: false
        forces:
          - factions:
              - corulux
            attacking: true
            units:
              - faction: corulux
                name: 15th Amos Uhlans
                type: medium mech regiment
                skill: veteran
                before: 10.18
                after: 7.84
              - faction: corulux
                name: 20th Calton Lancers
                type: medium mech regiment
                skill: regular
                before: 8.58
                after: 6.59
              - faction: corulux
                name: 10th Corulux Highlanders
                type: heavy mech regiment
                skill: green
                before: 6.71
                after: 5.17
              - faction: corulux
                name: 9th Norano Aerospace Wing
                type: aerospace wing
                skill: regular
                before: 4.62
                after: 3.43
              - faction: corulux
                name: 24th Oron II Interceptors
                type: aerospace wing
                skill: regular
                before: 4.5
                after: 3.33
              - faction: corulux
                name: 7th Norano Aerospace Wing
                type: aerospace wing
                skill: regular
                before: 1.97
                after: 1.46
            lost: 8.74
            result: won
          - factions:
              - panther
            attacking: false
            units:
              - faction: panther
                name: 3rd Joranus Guards Cluster
                type: battle cluster
                skill: veteran
                before: 11.19
                after: 0
            lost: 11.19
            result: ~
        exchanges:
          - round: 1
            arena: ground
            volleys:
              - role: corulux
                fp: 36.56
                held_back: 0
                roll:
                  purpose: ground combat
                  place: helen
                  round: 1
                  role: corulux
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
                target: panther
                checks: []
                change_to:
                  panther: -20
                dealt_to:
                  panther: 5.75
                dealt: 5.75
                taken: 8.25
                lost: 8.25
                captured_by: {}
                recovered: 0.76
                destroyed: false
                disrupted: true
                routed: false
              - role: panther
                fp: 11.19
                held_back: 0
                roll:
                  purpose: ground combat
                  place: helen
                  round: 1
                  role: panther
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
                target: corulux
                checks:
                  - roll:
                      purpose: ground critical check
                      place: helen
                      round: 1
                      role: panther
                      count: 0
                      sides: 6
                      faces:
                        - 6
                        - 3
                      forced: ~
                      reason: ""
                    against: corulux
                    blunder: false
                    events:
                      - roll:
                          purpose: ground critical event
                          place: helen
                          round: 1
                          role: panther
                          count: 0
                          sides: 6
                          faces:
                            - 2
                            - 5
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
                  corulux: 15
                dealt_to:
                  corulux: 8.25
                dealt: 8.25
                taken: 5.75
                lost: 5.75
                captured_by: {}
                recovered: 0.62
                destroyed: false
                disrupted: false
                routed: false
            winner: panther
            played: false
            tied: false
          - round: 3
            arena: ground
            volleys:
              - role: corulux
                fp: 29.07
                held_back: 0
                roll:
                  purpose: ground combat
                  place: helen
                  round: 3
                  role: corulux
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
                target: panther
                checks: []
                change_to:
                  panther: 0
                dealt_to:
                  panther: 7.25
                dealt: 7.25
                taken: 1.25
                lost: 1.25
                captured_by: {}
                recovered: 0
                destroyed: false
                disrupted: false
                routed: false
              - role: panther
                fp: 6.06
                held_back: 0
                roll:
                  purpose: ground combat
                  place: helen
                  round: 3
                  role: panther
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
                target: corulux
                checks: []
                change_to:
                  corulux: 0
                dealt_to:
                  corulux: 1.25
                dealt: 1.25
                taken: 7.25
                lost: 6.06
                captured_by: {}
                recovered: 0
                destroyed: true
                disrupted: false
                routed: false
            winner: corulux
            played: false
            tied: false
        notes:
          - round: 1
            after: 0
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
          pool: 21.31
          roll:
            purpose: salvage
            place: helen
            round: 3
            role: ""
            count: 0
            sides: 6
            faces:
              - 5
              - 2
            forced: ~
            reason: ""
          played: 0
          percent: 22
          amount: 4.75
          raider_roll: ~
          raider_modifier: 0
          raider_percent: 0
          shares:
            corulux: 4.75
        captures: {}
        result: won
        conqueror: corulux
        aims: []
        prize: ""
    - kind: battle
      section: Battles
      page: battle-2323
      title: Invasion of Lorina
      text: "Miralen Commonwealth took Lorina, which no one held, after 2 ground battles. Moranund Empire also invaded, and failed. Losses, counting skill: Miralen Commonwealth 7.75 FP; Moranund Empire 10.31 FP."
      blocks:
        - heading: Forces
        - table:
            - - Faction
              - Unit
              - Type
              - Skill
              - FP before
              - FP after
            - - Miralen Commonwealth
              - 17th Haria Dragoons
              - heavy mech regiment
              - elite
              - "17.25"
              - "9.5"
            - - Moranund Empire
              - 16th Orurande Regulars
              - medium mech regiment
              - veteran
              - "10.31"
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
              - Miralen Commonwealth
              - "17.25"
              - 3 (2+1)
              - 15%
              - ""
              - "2.5"
              - "4"
              - "0.37"
              - ""
            - - "1"
              - ground
              - Moranund Empire
              - "10.31"
              - 7 (2+5)
              - 40%
              - ""
              - "4"
              - "2.5"
              - "0.32"
              - won
            - - "2"
              - ground
              - Miralen Commonwealth
              - "13.62"
              - 9 (5+4)
              - 55%
              - +15%
              - "8.5"
              - "4.5"
              - "0.38"
              - won
            - - "2"
              - ground
              - Moranund Empire
              - "8.13"
              - 12 (6+6)
              - 70%
              - −20%
              - "4.5"
              - "8.13"
              - ""
              - wiped out
        - text: "A side deals its share of the FP that it commits, changed by both sides' critical events and rounded to the nearest 0.25. Damage control recovers a part of each surviving unit's loss, rounded before skill."
        - heading: How it went
        - text: "Round 1. The troops of Miralen Commonwealth and Moranund Empire land. On the ground, Miralen Commonwealth deals 2.5 FP and Moranund Empire deals 4 FP. A blunder by Miralen Commonwealth gives Moranund Empire a critical check of 3 (2+1), and nothing comes of it."
        - text: "Round 2. On the ground, Miralen Commonwealth deals 8.5 FP and Moranund Empire deals 4.5 FP. The critical check for Miralen Commonwealth is 9 (4+5), for 1 event. On 7 (5+2), valour saves the day, with 15% more damage dealt and 20% less taken. The critical check for Moranund Empire is 7 (3+4), and nothing comes of it. The force of Moranund Empire is wiped out."
        - heading: Salvage
        - text: "19.13 FP of wreckage lay on the field. A roll of 11 (6+5), at +15 for an invasion, saves 26% of it, which rounds to 5 RP. Miralen Commonwealth gets 5 RP."
        - heading: Outcome
        - text: Lorina has fallen to Miralen Commonwealth.
      place: "2323"
      factions:
        - miralen
        - moranund
      data:
        action: invasion
        world: Lorina
        owner: ~
        resumed: false
        forces:
          - factions:
              - miralen
            attacking: true
            units:
              - faction: miralen
                name: 17th Haria Dragoons
                type: heavy mech regiment
                skill: elite
                before: 17.25
                after: 9.5
            lost: 7.75
            result: won
          - factions:
              - moranund
            attacking: true
            units:
              - faction: moranund
                name: 16th Orurande Regulars
                type: medium mech regiment
                skill: veteran
                before: 10.31
                after: 0
            lost: 10.31
            result: lost
        exchanges:
          - round: 1
            arena: ground
            volleys:
              - role: miralen
                fp: 17.25
                held_back: 0
                roll:
                  purpose: ground combat
                  place: lorina
                  round: 1
                  role: miralen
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
                target: moranund
                checks: []
                change_to:
                  moranund: 0
                dealt_to:
                  moranund: 2.5
                dealt: 2.5
                taken: 4
                lost: 4
                captured_by: {}
                recovered: 0.37
                destroyed: false
                disrupted: false
                routed: false
              - role: moranund
                fp: 10.31
                held_back: 0
                roll:
                  purpose: ground combat
                  place: lorina
                  round: 1
                  role: moranund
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
                target: miralen
                checks:
                  - roll:
                      purpose: ground critical check
                      place: lorina
                      round: 1
                      role: moranund
                      count: 0
                      sides: 6
                      faces:
                        - 2
                        - 1
                      forced: ~
                      reason: ""
                    against: miralen
                    blunder: true
                    events: []
                    forced_retreat: false
                change_to:
                  miralen: 0
                dealt_to:
                  miralen: 4
                dealt: 4
                taken: 2.5
                lost: 2.5
                captured_by: {}
                recovered: 0.32
                destroyed: false
                disrupted: false
                routed: false
            winner: moranund
            played: false
            tied: false
          - round: 2
            arena: ground
            volleys:
              - role: miralen
                fp: 13.62
                held_back: 0
                roll:
                  purpose: ground combat
                  place: lorina
                  round: 2
                  role: miralen
                  count: 0
                  sides: 6
                  faces:
                    - 5
                    - 4
                  forced: ~
                  reason: ""
                modifier: 0
                total: 9
                percent: 55
                target: moranund
                checks:
                  - roll:
                      purpose: ground critical check
                      place: lorina
                      round: 2
                      role: miralen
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
                          place: lorina
                          round: 2
                          role: miralen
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
                change_to:
                  moranund: 15
                dealt_to:
                  moranund: 8.5
                dealt: 8.5
                taken: 4.5
                lost: 4.5
                captured_by: {}
                recovered: 0.38
                destroyed: false
                disrupted: false
                routed: false
              - role: moranund
                fp: 8.13
                held_back: 0
                roll:
                  purpose: ground combat
                  place: lorina
                  round: 2
                  role: moranund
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
                target: miralen
                checks:
                  - roll:
                      purpose: ground critical check
                      place: lorina
                      round: 2
                      role: moranund
                      count: 0
                      sides: 6
                      faces:
                        - 3
                        - 4
                      forced: ~
                      reason: ""
                    against: miralen
                    blunder: false
                    events: []
                    forced_retreat: false
                change_to:
                  miralen: -20
                dealt_to:
                  miralen: 4.5
                dealt: 4.5
                taken: 8.5
                lost: 8.13
                captured_by: {}
                recovered: 0
                destroyed: true
                disrupted: false
                routed: false
            winner: miralen
            played: false
            tied: false
        notes:
          - round: 1
            after: 0
            what: lands
            factions:
              - miralen
              - moranund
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
          pool: 19.13
          roll:
            purpose: salvage
            place: lorina
            round: 2
            role: ""
            count: 0
            sides: 6
            faces:
              - 6
              - 5
            forced: ~
            reason: ""
          played: 0
          percent: 26
          amount: 5
          raider_roll: ~
          raider_modifier: 0
          raider_percent: 0
          shares:
            miralen: 5
        captures: {}
        result: won
        conqueror: miralen
        aims: []
        prize: ""
    - kind: battle
      section: Battles
      page: battle-2428
      title: "Raid on Merion's Landing"
      text: "Miralen Commonwealth raided Merion's Landing, held by Clan Dusk Panther, and the raid was beaten off. Losses, counting skill: Miralen Commonwealth 3.45 FP; Clan Dusk Panther 1.68 FP."
      blocks:
        - heading: The approach
        - text: "The raiders needed 9 to slip past air defence and rolled 6 (2+4): they were detected. The muster roll was 9 (5+4), which allows 110% of the raiders' strength. 6.33 FP turned out to meet them."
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
              - "5.75"
              - "2.3"
            - - Clan Dusk Panther
              - "The garrison's muster"
              - ""
              - ""
              - "6.33"
              - "4.65"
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
              - ground
              - Miralen Commonwealth
              - "5.75"
              - 7 (1+6)
              - 40%
              - −15%
              - "2"
              - "3.75"
              - "0.2"
              - "0.5"
              - ""
            - - "1"
              - ground
              - Clan Dusk Panther
              - "6.33"
              - 9 (5+4)
              - 55%
              - +10%
              - "3.75"
              - "2"
              - ""
              - "0.32"
              - won
        - text: "A side deals its share of the FP that it commits, changed by both sides' critical events and rounded to the nearest 0.25. Damage control recovers a part of each surviving unit's loss, rounded before skill."
        - heading: How it went
        - text: "On the ground, Miralen Commonwealth deals 2 FP and Clan Dusk Panther deals 3.75 FP. The critical check for Clan Dusk Panther is 11 (6+5), for 2 events. On 6 (1+5), valour saves the day, with 10% more damage dealt and 15% less taken. On 8 (2+6), it encircles and captures 10% of the enemy's survivors. Clan Dusk Panther captures 0.2 FP from Miralen Commonwealth."
        - heading: Salvage
        - text: "5.75 FP of wreckage lay on the field. A roll of 8 (3+5), at +5 for a raid, saves 13% of it, which rounds to 0.75 RP. The raiders rolled 11 (6+5) to carry off 100%. Miralen Commonwealth gets 0.75 RP. Clan Dusk Panther is paid 0.2 RP for the FP that it captured."
      place: "2428"
      factions:
        - miralen
        - panther
      data:
        action: raid
        world: "Merion's Landing"
        owner: panther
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
                before: 5.75
                after: 2.3
            lost: 3.45
            result: lost
          - factions:
              - panther
            attacking: false
            units: []
            lost: 1.68
            result: ~
        exchanges:
          - round: 1
            arena: ground
            volleys:
              - role: miralen
                fp: 5.75
                held_back: 0
                roll:
                  purpose: ground combat
                  place: merions-landing/raid/miralen
                  round: 1
                  role: miralen
                  count: 0
                  sides: 6
                  faces:
                    - 1
                    - 6
                  forced: ~
                  reason: ""
                modifier: 0
                total: 7
                percent: 40
                target: panther
                checks: []
                change_to:
                  panther: -15
                dealt_to:
                  panther: 2
                dealt: 2
                taken: 3.75
                lost: 3.75
                captured_by:
                  panther: 0.2
                recovered: 0.5
                destroyed: false
                disrupted: false
                routed: false
              - role: panther
                fp: 6.33
                held_back: 0
                roll:
                  purpose: ground combat
                  place: merions-landing/raid/miralen
                  round: 1
                  role: panther
                  count: 0
                  sides: 6
                  faces:
                    - 5
                    - 4
                  forced: ~
                  reason: ""
                modifier: 0
                total: 9
                percent: 55
                target: miralen
                checks:
                  - roll:
                      purpose: ground critical check
                      place: merions-landing/raid/miralen
                      round: 1
                      role: panther
                      count: 0
                      sides: 6
                      faces:
                        - 6
                        - 5
                      forced: ~
                      reason: ""
                    against: miralen
                    blunder: false
                    events:
                      - roll:
                          purpose: ground critical event
                          place: merions-landing/raid/miralen
                          round: 1
                          role: panther
                          count: 0
                          sides: 6
                          faces:
                            - 1
                            - 5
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
                          place: merions-landing/raid/miralen
                          round: 1
                          role: panther
                          count: 1
                          sides: 6
                          faces:
                            - 2
                            - 6
                          forced: ~
                          reason: ""
                        effect:
                          dealt: 0
                          spared: 0
                          own_rolls: 0
                          enemy_rolls: 0
                          capture: 10
                          feat: ~
                        no_ship: false
                    forced_retreat: false
                change_to:
                  miralen: 10
                dealt_to:
                  miralen: 3.75
                dealt: 3.75
                taken: 2
                lost: 2
                captured_by: {}
                recovered: 0.32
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
          objective: recon
          facility: ~
          entry: open
          transit:
            purpose: raid transit
            place: merions-landing/raid/miralen
            round: 1
            role: miralen
            count: 0
            sides: 6
            faces:
              - 2
              - 4
            forced: ~
            reason: ""
          transit_from: 9
          detected: true
          muster:
            purpose: raid muster
            place: merions-landing/raid/miralen
            round: 1
            role: miralen
            count: 0
            sides: 6
            faces:
              - 5
              - 4
            forced: ~
            reason: ""
          muster_modifier: 0
          muster_percent: 110
          mustered: 6.33
          intercepted: false
          loot: 0
          demolition: ~
          destroyed: false
        rounding_step: 0.25
        salvage:
          pool: 5.75
          roll:
            purpose: salvage
            place: merions-landing/raid/miralen
            round: 1
            role: ""
            count: 0
            sides: 6
            faces:
              - 3
              - 5
            forced: ~
            reason: ""
          played: 0
          percent: 13
          amount: 0.75
          raider_roll:
            purpose: raid salvage
            place: merions-landing/raid/miralen
            round: 1
            role: miralen
            count: 0
            sides: 6
            faces:
              - 6
              - 5
            forced: ~
            reason: ""
          raider_modifier: 0
          raider_percent: 100
          shares:
            miralen: 0.75
            panther: 0
        captures:
          panther: 0.2
        result: lost
        conqueror: ~
        aims: []
        prize: ""
    - kind: battle
      section: Battles
      page: battle-2624
      title: Raid on New Nora
      text: "Corulux Empire raided New Nora, held by Moranund Empire, and the raid was beaten off. Losses, counting skill: Corulux Empire 4.5 FP; Moranund Empire 1.01 FP."
      blocks:
        - heading: The approach
        - text: "The raiders needed 9 to slip past air defence and rolled 4 (2+2): they were detected. The muster roll was 9 (4+5), which allows 110% of the raiders' strength. 9.9 FP turned out to meet them. Space forces that caught them on the way down count toward that, and fight in the same exchange as any troops."
        - heading: Forces
        - table:
            - - Faction
              - Unit
              - Type
              - Skill
              - FP before
              - FP after
            - - Corulux Empire
              - 16th Fenommont III Cavaliers
              - medium mech regiment
              - regular
              - "9"
              - "4.5"
            - - Moranund Empire
              - "The garrison's muster"
              - ""
              - ""
              - "9.9"
              - "8.89"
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
              - Corulux Empire
              - "9"
              - 2 (1+1)
              - 10%
              - ""
              - "1"
              - "5"
              - "0.5"
              - ""
            - - "1"
              - raid
              - Moranund Empire
              - "9.9"
              - 8 (3+5)
              - 50%
              - ""
              - "5"
              - "1"
              - ""
              - won
        - text: "A side deals its share of the FP that it commits, changed by both sides' critical events and rounded to the nearest 0.25. Damage control recovers a part of each surviving unit's loss, rounded before skill."
        - heading: How it went
        - text: "In a running fight from orbit to the surface, Corulux Empire deals 1 FP and Moranund Empire deals 5 FP. The critical check for Moranund Empire is 5 (3+2), and nothing comes of it. A blunder by Corulux Empire gives Moranund Empire a critical check of 5 (3+2), and nothing comes of it."
        - heading: Salvage
        - text: "6 FP of wreckage lay on the field. A roll of 12 (6+6), at +5 for a raid, saves 17% of it, which rounds to 1 RP. The raiders rolled 9 (6+3) to carry off 80%. Corulux Empire gets 0.75 RP. Moranund Empire gets 0.25 RP."
      place: "2624"
      factions:
        - corulux
        - moranund
      data:
        action: raid
        world: New Nora
        owner: moranund
        resumed: false
        forces:
          - factions:
              - corulux
            attacking: true
            units:
              - faction: corulux
                name: 16th Fenommont III Cavaliers
                type: medium mech regiment
                skill: regular
                before: 9
                after: 4.5
            lost: 4.5
            result: lost
          - factions:
              - moranund
            attacking: false
            units: []
            lost: 1.01
            result: ~
        exchanges:
          - round: 1
            arena: ground
            volleys:
              - role: corulux
                fp: 9
                held_back: 0
                roll:
                  purpose: ground combat
                  place: new-nora/raid/corulux
                  round: 1
                  role: corulux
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
                target: moranund
                checks: []
                change_to:
                  moranund: 0
                dealt_to:
                  moranund: 1
                dealt: 1
                taken: 5
                lost: 5
                captured_by: {}
                recovered: 0.5
                destroyed: false
                disrupted: false
                routed: false
              - role: moranund
                fp: 9.9
                held_back: 0
                roll:
                  purpose: ground combat
                  place: new-nora/raid/corulux
                  round: 1
                  role: moranund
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
                      place: new-nora/raid/corulux
                      round: 1
                      role: moranund
                      count: 0
                      sides: 6
                      faces:
                        - 3
                        - 2
                      forced: ~
                      reason: ""
                    against: corulux
                    blunder: false
                    events: []
                    forced_retreat: false
                  - roll:
                      purpose: ground critical check
                      place: new-nora/raid/corulux
                      round: 1
                      role: moranund
                      count: 1
                      sides: 6
                      faces:
                        - 3
                        - 2
                      forced: ~
                      reason: ""
                    against: corulux
                    blunder: true
                    events: []
                    forced_retreat: false
                change_to:
                  corulux: 0
                dealt_to:
                  corulux: 5
                dealt: 5
                taken: 1
                lost: 1
                captured_by: {}
                recovered: 0
                destroyed: false
                disrupted: false
                routed: false
            winner: moranund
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
            place: new-nora/raid/corulux
            round: 1
            role: corulux
            count: 0
            sides: 6
            faces:
              - 2
              - 2
            forced: ~
            reason: ""
          transit_from: 9
          detected: true
          muster:
            purpose: raid muster
            place: new-nora/raid/corulux
            round: 1
            role: corulux
            count: 0
            sides: 6
            faces:
              - 4
              - 5
            forced: ~
            reason: ""
          muster_modifier: 0
          muster_percent: 110
          mustered: 9.9
          intercepted: true
          loot: 0
          demolition: ~
          destroyed: false
        rounding_step: 0.25
        salvage:
          pool: 6
          roll:
            purpose: salvage
            place: new-nora/raid/corulux
            round: 1
            role: ""
            count: 0
            sides: 6
            faces:
              - 6
              - 6
            forced: ~
            reason: ""
          played: 0
          percent: 17
          amount: 1
          raider_roll:
            purpose: raid salvage
            place: new-nora/raid/corulux
            round: 1
            role: corulux
            count: 0
            sides: 6
            faces:
              - 6
              - 3
            forced: ~
            reason: ""
          raider_modifier: 0
          raider_percent: 80
          shares:
            corulux: 0.75
            moranund: 0.25
        captures: {}
        result: lost
        conqueror: ~
        aims: []
        prize: ""
    - kind: battle
      section: Battles
      page: battle-2625
      title: Raid on Palane II
      text: "Moranund Empire raided Palane II, held by Corulux Empire, and beat the force that mustered. The scouts got away with a survey of the system. Losses, counting skill: Moranund Empire 1 FP; Corulux Empire 1.44 FP."
      blocks:
        - heading: The approach
        - text: "The raiders needed 9 to slip past air defence and rolled 10 (6+4): they came in unseen. The muster roll was 8 (6+2), which allows 100% of the raiders' strength. 4.24 FP turned out to meet them."
        - heading: Forces
        - table:
            - - Faction
              - Unit
              - Type
              - Skill
              - FP before
              - FP after
            - - Moranund Empire
              - 17th Arport Armor
              - armor regiment
              - veteran
              - "4.24"
              - "3.24"
            - - Corulux Empire
              - "The garrison's muster"
              - ""
              - ""
              - "4.24"
              - "2.8"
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
              - Moranund Empire
              - "4.24"
              - 7 (2+5)
              - 40%
              - ""
              - "1.75"
              - "1"
              - ""
              - won
            - - "1"
              - ground
              - Corulux Empire
              - "4.24"
              - 5 (1+4)
              - 25%
              - ""
              - "1"
              - "1.75"
              - "0.31"
              - ""
        - text: "A side deals its share of the FP that it commits, changed by both sides' critical events and rounded to the nearest 0.25. Damage control recovers a part of each surviving unit's loss, rounded before skill."
        - heading: How it went
        - text: "On the ground, Moranund Empire deals 1.75 FP and Corulux Empire deals 1 FP."
        - heading: Salvage
        - text: "2.75 FP of wreckage lay on the field. A roll of 8 (3+5), at +5 for a raid, saves 13% of it, which rounds to 0.25 RP. The raiders rolled 6 (2+4), at +2 for their success, to carry off 70%. Moranund Empire gets 0.25 RP."
      place: "2625"
      factions:
        - moranund
        - corulux
      data:
        action: raid
        world: Palane II
        owner: corulux
        resumed: false
        forces:
          - factions:
              - moranund
            attacking: true
            units:
              - faction: moranund
                name: 17th Arport Armor
                type: armor regiment
                skill: veteran
                before: 4.24
                after: 3.24
            lost: 1
            result: won
          - factions:
              - corulux
            attacking: false
            units: []
            lost: 1.44
            result: ~
        exchanges:
          - round: 1
            arena: ground
            volleys:
              - role: moranund
                fp: 4.24
                held_back: 0
                roll:
                  purpose: ground combat
                  place: palane-ii/raid/moranund
                  round: 1
                  role: moranund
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
                target: corulux
                checks: []
                change_to:
                  corulux: 0
                dealt_to:
                  corulux: 1.75
                dealt: 1.75
                taken: 1
                lost: 1
                captured_by: {}
                recovered: 0
                destroyed: false
                disrupted: false
                routed: false
              - role: corulux
                fp: 4.24
                held_back: 0
                roll:
                  purpose: ground combat
                  place: palane-ii/raid/moranund
                  round: 1
                  role: corulux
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
                target: moranund
                checks: []
                change_to:
                  moranund: 0
                dealt_to:
                  moranund: 1
                dealt: 1
                taken: 1.75
                lost: 1.75
                captured_by: {}
                recovered: 0.31
                destroyed: false
                disrupted: false
                routed: false
            winner: moranund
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
            place: palane-ii/raid/moranund
            round: 1
            role: moranund
            count: 0
            sides: 6
            faces:
              - 6
              - 4
            forced: ~
            reason: ""
          transit_from: 9
          detected: false
          muster:
            purpose: raid muster
            place: palane-ii/raid/moranund
            round: 1
            role: moranund
            count: 0
            sides: 6
            faces:
              - 6
              - 2
            forced: ~
            reason: ""
          muster_modifier: 0
          muster_percent: 100
          mustered: 4.24
          intercepted: false
          loot: 0
          demolition: ~
          destroyed: false
        rounding_step: 0.25
        salvage:
          pool: 2.75
          roll:
            purpose: salvage
            place: palane-ii/raid/moranund
            round: 1
            role: ""
            count: 0
            sides: 6
            faces:
              - 3
              - 5
            forced: ~
            reason: ""
          played: 0
          percent: 13
          amount: 0.25
          raider_roll:
            purpose: raid salvage
            place: palane-ii/raid/moranund
            round: 1
            role: moranund
            count: 0
            sides: 6
            faces:
              - 2
              - 4
            forced: ~
            reason: ""
          raider_modifier: 2
          raider_percent: 70
          shares:
            moranund: 0.25
            corulux: 0
        captures: {}
        result: won
        conqueror: ~
        aims: []
        prize: ""
    - kind: status_changed
      section: Realms
      text: "Hex 2323 (Cardale, Lorina and Norar) is now contested: it earns nothing, and its improvements stand idle."
      place: "2323"
      factions:
        - miralen
        - moranund
      data:
        status: contested
        begins: true
        worlds:
          - Cardale
          - Lorina
          - Norar
    - kind: status_changed
      section: Realms
      text: "Hex 2827 (Helen, Lundale and Narmont) is no longer contested."
      place: "2827"
      factions:
        - corulux
      data:
        status: contested
        begins: false
        worlds:
          - Helen
          - Lundale
          - Narmont
  rolls:
    - purpose: ground combat
      place: helen
      round: 1
      role: corulux
      faces:
        - 1
        - 3
    - purpose: ground combat
      place: helen
      round: 1
      role: panther
      faces:
        - 6
        - 5
    - purpose: ground combat
      place: helen
      round: 3
      role: corulux
      faces:
        - 1
        - 4
    - purpose: ground combat
      place: helen
      round: 3
      role: panther
      faces:
        - 3
        - 1
    - purpose: ground combat
      place: lorina
      round: 1
      role: miralen
      faces:
        - 2
        - 1
    - purpose: ground combat
      place: lorina
      round: 1
      role: moranund
      faces:
        - 2
        - 5
    - purpose: ground combat
      place: lorina
      round: 2
      role: miralen
      faces:
        - 5
        - 4
    - purpose: ground combat
      place: lorina
      round: 2
      role: moranund
      faces:
        - 6
        - 6
    - purpose: ground combat
      place: merions-landing/raid/miralen
      round: 1
      role: miralen
      faces:
        - 1
        - 6
    - purpose: ground combat
      place: merions-landing/raid/miralen
      round: 1
      role: panther
      faces:
        - 5
        - 4
    - purpose: ground combat
      place: new-nora/raid/corulux
      round: 1
      role: corulux
      faces:
        - 1
        - 1
    - purpose: ground combat
      place: new-nora/raid/corulux
      round: 1
      role: moranund
      faces:
        - 3
        - 5
    - purpose: ground combat
      place: palane-ii/raid/moranund
      round: 1
      role: corulux
      faces:
        - 1
        - 4
    - purpose: ground combat
      place: palane-ii/raid/moranund
      round: 1
      role: moranund
      faces:
        - 2
        - 5
    - purpose: ground critical check
      place: helen
      round: 1
      role: panther
      faces:
        - 6
        - 3
    - purpose: ground critical check
      place: lorina
      round: 1
      role: moranund
      faces:
        - 2
        - 1
    - purpose: ground critical check
      place: lorina
      round: 2
      role: miralen
      faces:
        - 4
        - 5
    - purpose: ground critical check
      place: lorina
      round: 2
      role: moranund
      faces:
        - 3
        - 4
    - purpose: ground critical check
      place: merions-landing/raid/miralen
      round: 1
      role: panther
      faces:
        - 6
        - 5
    - purpose: ground critical check
      place: new-nora/raid/corulux
      round: 1
      role: moranund
      faces:
        - 3
        - 2
    - purpose: ground critical check
      place: new-nora/raid/corulux
      round: 1
      role: moranund
      count: 1
      faces:
        - 3
        - 2
    - purpose: ground critical event
      place: helen
      round: 1
      role: panther
      faces:
        - 2
        - 5
    - purpose: ground critical event
      place: lorina
      round: 2
      role: miralen
      faces:
        - 5
        - 2
    - purpose: ground critical event
      place: merions-landing/raid/miralen
      round: 1
      role: panther
      faces:
        - 1
        - 5
    - purpose: ground critical event
      place: merions-landing/raid/miralen
      round: 1
      role: panther
      count: 1
      faces:
        - 2
        - 6
    - purpose: raid muster
      place: merions-landing/raid/miralen
      round: 1
      role: miralen
      faces:
        - 5
        - 4
    - purpose: raid muster
      place: new-nora/raid/corulux
      round: 1
      role: corulux
      faces:
        - 4
        - 5
    - purpose: raid muster
      place: palane-ii/raid/moranund
      round: 1
      role: moranund
      faces:
        - 6
        - 2
    - purpose: raid salvage
      place: merions-landing/raid/miralen
      round: 1
      role: miralen
      faces:
        - 6
        - 5
    - purpose: raid salvage
      place: new-nora/raid/corulux
      round: 1
      role: corulux
      faces:
        - 6
        - 3
    - purpose: raid salvage
      place: palane-ii/raid/moranund
      round: 1
      role: moranund
      faces:
        - 2
        - 4
    - purpose: raid transit
      place: merions-landing/raid/miralen
      round: 1
      role: miralen
      faces:
        - 2
        - 4
    - purpose: raid transit
      place: new-nora/raid/corulux
      round: 1
      role: corulux
      faces:
        - 2
        - 2
    - purpose: raid transit
      place: palane-ii/raid/moranund
      round: 1
      role: moranund
      faces:
        - 6
        - 4
    - purpose: salvage
      place: helen
      round: 3
      faces:
        - 5
        - 2
    - purpose: salvage
      place: lorina
      round: 2
      faces:
        - 6
        - 5
    - purpose: salvage
      place: merions-landing/raid/miralen
      round: 1
      faces:
        - 3
        - 5
    - purpose: salvage
      place: new-nora/raid/corulux
      round: 1
      faces:
        - 6
        - 6
    - purpose: salvage
      place: palane-ii/raid/moranund
      round: 1
      faces:
        - 3
        - 5
