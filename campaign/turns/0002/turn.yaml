turn: 2
opened: "2026-12-30T06:48:59Z"
deadline: "2027-01-13T23:59:00Z"
commitments:
  open: 5e2e528728c3735d282697e21aee485bc9a1cbf1e2b95376b728fbc93235d95e
  covert: 2fc2c7ef3b1c4124426c41d2233923771aadea39f95cbaf24f40e080d25e2bf4
result:
  resolved: "2026-12-30T06:49:02Z"
  engine: 0.1.0+7f1d43e77882
  open_seed: 02551d348a12fb0fb5c3ecc656a40d585c5b7ebe3eb8c90df2aebb6e5baf8e83
  orders:
    branara:
      - file: 0-bot-20261230-064901-469669.yaml
        sha256: a5a3161d07bc8931d8b914badcc3bc65e239b578c608cc69d96accd67af872b6
        counted: true
    garette:
      - file: 0-bot-20261230-064901-483938.yaml
        sha256: 9278b3a45175da6903dc02e52c770cfaa25269f63b86834f4c64f98a5e845e63
        counted: true
    mera:
      - file: 0-bot-20261230-064901-496194.yaml
        sha256: 6b6c1672ce99bb1aac5ade94d063470fa5fe416ac49f547e90d5c65d4561988d
        counted: true
    orca:
      - file: 0-bot-20261230-064901-506484.yaml
        sha256: 8f263451fd8298912ad94f85ec604ffa0de308ff7b5f6e4a4f79f6241fcc256c
        counted: true
  changes:
    - site: port-belstad
      name: Port Belstad
      cell: "2723"
      before: garette
      after: mera
    - site: shanison-prime
      name: Shanison Prime
      cell: "2723"
      before: garette
      after: mera
    - site: thalidai
      name: Thalidai
      cell: "3022"
      after: garette
  standings:
    branara:
      Worlds: 21
      Hexes: 12
      Income: 5.25
      Factories: 1
      Shipyards: 0
    garette:
      Worlds: 32
      Hexes: 18
      Income: 8.5
      Factories: 1
      Shipyards: 1
    mera:
      Worlds: 47
      Hexes: 21
      Income: 11
      Factories: 2
      Shipyards: 1
    orca:
      Worlds: 18
      Hexes: 7
      Income: 3.75
      Factories: 1
      Shipyards: 0
  events:
    - kind: world_taken
      section: Conquests
      text: Mera Empire takes the control world Shanison Prime (2723) from Garette Dominion.
      place: "2723"
      factions:
        - mera
        - garette
      data:
        world: Shanison Prime
        status: control world
        victor: mera
        loser: garette
        improvements: []
    - kind: members_surrendered
      section: Conquests
      text: "With no greater world of Garette Dominion left in hex 2723, the member world Port Belstad surrenders to Mera Empire."
      place: "2723"
      factions:
        - mera
        - garette
      data:
        worlds:
          - Port Belstad
        victor: mera
        loser: garette
    - kind: world_taken
      section: Conquests
      text: Garette Dominion takes the independent control world Thalidai (3022).
      place: "3022"
      factions:
        - garette
      data:
        world: Thalidai
        status: control world
        victor: garette
        loser: ~
        improvements: []
    - kind: battle
      section: Battles
      page: battle-2723
      title: Invasion of Shanison Prime
      text: Garette Dominion lost Shanison Prime to Mera Empire after two ground battles.
      blocks:
        - text: "Mera Empire fielded 44.01 FP, built around the elite 1st Ranfall Uhlans and 3rd Kaldale Regulars. Garette Dominion countered with seven units totalling 38.76 FP, with the veteran 15th Mirash Fusiliers at their head."
        - text: "The space forces of Garette Dominion stood between the troops and the surface. In space, Mera Empire narrowly beat Garette Dominion. The interdiction by Garette Dominion was broken."
          rules:
            stood between the troops and the surface: fgc.order.defensive-interdiction
        - text: "In another clash in space, Garette Dominion struck back and won. Seizing on a blunder by Mera Empire, Garette Dominion sprang a trap and sprang a trap. Mera Empire lost 3.6 FP as captives. Mera Empire set troops down. On the surface, Mera Empire gained the upper hand."
          rules:
            sprang a trap: fgc.combat.crit-aero
        - text: "On the next pass, Garette Dominion won again. Mera Empire pressed home a daring attack. Garette Dominion sprang a trap. Mera Empire lost 0.34 FP as captives. The space forces of Mera Empire were routed. When the armies met again, Mera Empire won again."
          rules:
            pressed home a daring attack: fgc.combat.crit-aero
            sprang a trap: fgc.combat.crit-aero
        - text: "Seeing the enemy go first, Mera Empire stayed. The space forces of Mera Empire fell back. The forces of Garette Dominion withdrew, having lost as much as their orders allow."
        - text: "For Garette Dominion, 15th Mirash Fusiliers suffered worst, losing 9.95 of 11 FP."
        - heading: Forces
        - table:
            - - Faction
              - Unit
              - Type
              - Skill
              - FP before
              - FP after
            - - Mera Empire
              - 1st Ranfall Uhlans
              - medium mech regiment
              - elite
              - "12"
              - "7.26"
            - - Mera Empire
              - 3rd Kaldale Regulars
              - medium mech regiment
              - regular
              - "7.75"
              - "4.71"
            - - Mera Empire
              - 23rd Eros Aerospace Wing
              - aerospace wing
              - elite
              - "7.13"
              - "1.61"
            - - Mera Empire
              - "18th Ishito's World Light Horse"
              - light mech regiment
              - regular
              - "6.5"
              - "3.77"
            - - Mera Empire
              - 16th Ranfall Aerospace Wing
              - aerospace wing
              - elite
              - "6.38"
              - "1.1"
            - - Mera Empire
              - 16th St. Ulia Escort Group
              - jumpship flotilla
              - regular
              - "4.25"
              - "0.74"
            - - Garette Dominion
              - 15th Mirash Fusiliers
              - medium mech regiment
              - veteran
              - "11"
              - "1.05"
            - - Garette Dominion
              - 15th Quinane Armor
              - armor regiment
              - veteran
              - "7.81"
              - "0.61"
            - - Garette Dominion
              - 14th Mirash Armored Cavalry
              - armor regiment
              - regular
              - "5.19"
              - "0.45"
            - - Garette Dominion
              - 11th Port Karica Flotilla
              - jumpship flotilla
              - green
              - "5"
              - "1.49"
            - - Garette Dominion
              - 11th Port Belstad Strike Wing
              - aerospace wing
              - regular
              - "3.5"
              - "0.86"
            - - Garette Dominion
              - 13th Port Belstad Strike Wing
              - aerospace wing
              - veteran
              - "3.13"
              - "0.78"
            - - Garette Dominion
              - 20th Port Belstad Strike Wing
              - aerospace wing
              - veteran
              - "3.13"
              - "0.78"
        - heading: Round by round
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
              - Mera Empire
              - "17.76"
              - 5 (4+1)
              - 25%
              - ""
              - "4.5"
              - "3.75"
              - ""
              - ""
              - won
            - - "1"
              - space
              - Garette Dominion
              - "14.76"
              - 5 (3+2)
              - 25%
              - ""
              - "3.75"
              - "4.5"
              - ""
              - "0.2"
              - ""
            - - "2"
              - space
              - Mera Empire
              - "14.01"
              - 2 (1+1)
              - 10%
              - ""
              - "1.5"
              - "2"
              - "3.6"
              - ""
              - ""
            - - "2"
              - space
              - Garette Dominion
              - "10.46"
              - 4 (1+3)
              - 20%
              - ""
              - "2"
              - "1.5"
              - ""
              - ""
              - won
            - - "2"
              - ground
              - Mera Empire
              - "26.25"
              - 8 (2+6)
              - 50%
              - ""
              - "13.25"
              - "7.25"
              - ""
              - "0.87"
              - won
            - - "2"
              - ground
              - Garette Dominion
              - "24"
              - 6 (1+5)
              - 30%
              - ""
              - "7.25"
              - "13.25"
              - ""
              - "1.18"
              - ""
            - - "3"
              - space
              - Mera Empire
              - "8.41"
              - 9 (4+5)
              - 55%
              - +15%
              - "5.25"
              - "5"
              - "0.34"
              - "0.38"
              - routed
            - - "3"
              - space
              - Garette Dominion
              - "8.94"
              - 12 (6+6)
              - 70%
              - −20%
              - "5"
              - "5.25"
              - ""
              - "0.2"
              - won
            - - "3"
              - ground
              - Mera Empire
              - "19.87"
              - 9 (4+5)
              - 55%
              - ""
              - "11"
              - "4.75"
              - ""
              - "0.62"
              - won
            - - "3"
              - ground
              - Garette Dominion
              - "11.93"
              - 7 (4+3)
              - 40%
              - ""
              - "4.75"
              - "11"
              - ""
              - "1.18"
              - ""
          rules:
            FP: fgc.combat.commit
            Share: fgc.combat.simple
            Events: fgc.combat.crit-check
            Captured: fgc.combat.crit-ground
            Recovered: fgc.combat.damage-control
            routed: fgc.combat.disrupt-rout
        - table:
            - - Rolled for
              - Side
              - Roll
              - Result
            - - "Critical check, round 2"
              - Garette Dominion
              - 10 (6+4)
              - "8 (2+6): 10% captured; 9 (3+6): 20% captured"
            - - "Critical check, round 2"
              - Mera Empire
              - 5 (1+4)
              - nothing
            - - "Critical check, round 3"
              - Mera Empire
              - 8 (5+3)
              - "7 (1+6): +15% dealt, −20% taken"
            - - "Critical check, round 3"
              - Garette Dominion
              - 8 (6+2)
              - "8 (6+2): 10% captured"
            - - "Critical check, round 3"
              - Mera Empire
              - 3 (2+1)
              - nothing
            - - "Initiative, round 4"
              - Mera Empire
              - 10 (4+6) +1 for the last win
              - "11"
            - - "Initiative, round 4"
              - Garette Dominion
              - 5 (1+4)
              - "5"
            - - Salvage
              - ""
              - 12 (6+6) +15 for an invasion
              - 27%
          rules:
            Critical check: fgc.combat.crit-check
            Initiative: fgc.combat.rounds
            for the last win: fgc.combat.rounds
            Salvage: fgc.combat.salvage
            for an invasion: fgc.combat.salvage
        - heading: Losses and salvage
        - text: "Mera Empire lost 24.82 FP and Garette Dominion 32.74 FP. Out of 58.25 FP of wreckage came 15.75 RP of salvage, all of it for Mera Empire. Captured equipment earned Garette Dominion 3.94 RP."
          rules:
            salvage: fgc.combat.salvage
        - heading: Outcome
        - text: Shanison Prime now flies the flag of Mera Empire.
      place: "2723"
      factions:
        - mera
        - garette
      tally:
        attackers:
          - mera
        victors:
          - mera
        size: 82.77
      data:
        action: invasion
        world: Shanison Prime
        owner: garette
        resumed: false
        forces:
          - factions:
              - mera
            attacking: true
            units:
              - faction: mera
                name: 1st Ranfall Uhlans
                type: medium mech regiment
                skill: elite
                before: 12
                after: 7.26
              - faction: mera
                name: 3rd Kaldale Regulars
                type: medium mech regiment
                skill: regular
                before: 7.75
                after: 4.71
              - faction: mera
                name: 23rd Eros Aerospace Wing
                type: aerospace wing
                skill: elite
                before: 7.13
                after: 1.61
              - faction: mera
                name: "18th Ishito's World Light Horse"
                type: light mech regiment
                skill: regular
                before: 6.5
                after: 3.77
              - faction: mera
                name: 16th Ranfall Aerospace Wing
                type: aerospace wing
                skill: elite
                before: 6.38
                after: 1.1
              - faction: mera
                name: 16th St. Ulia Escort Group
                type: jumpship flotilla
                skill: regular
                before: 4.25
                after: 0.74
            lost: 24.82
            result: won
          - factions:
              - garette
            attacking: false
            units:
              - faction: garette
                name: 15th Mirash Fusiliers
                type: medium mech regiment
                skill: veteran
                before: 11
                after: 1.05
              - faction: garette
                name: 15th Quinane Armor
                type: armor regiment
                skill: veteran
                before: 7.81
                after: 0.61
              - faction: garette
                name: 14th Mirash Armored Cavalry
                type: armor regiment
                skill: regular
                before: 5.19
                after: 0.45
              - faction: garette
                name: 11th Port Karica Flotilla
                type: jumpship flotilla
                skill: green
                before: 5
                after: 1.49
              - faction: garette
                name: 11th Port Belstad Strike Wing
                type: aerospace wing
                skill: regular
                before: 3.5
                after: 0.86
              - faction: garette
                name: 13th Port Belstad Strike Wing
                type: aerospace wing
                skill: veteran
                before: 3.13
                after: 0.78
              - faction: garette
                name: 20th Port Belstad Strike Wing
                type: aerospace wing
                skill: veteran
                before: 3.13
                after: 0.78
            lost: 32.74
            result: ~
        exchanges:
          - round: 1
            arena: space
            volleys:
              - role: mera
                fp: 17.76
                held_back: 0
                roll:
                  purpose: space combat
                  place: shanison-prime
                  round: 1
                  role: mera
                  count: 0
                  sides: 6
                  faces:
                    - 4
                    - 1
                  forced: ~
                  reason: ""
                modifier: 0
                total: 5
                percent: 25
                target: garette
                checks: []
                change_to:
                  garette: 0
                dealt_to:
                  garette: 4.5
                dealt: 4.5
                taken: 3.75
                lost: 3.75
                captured_by: {}
                recovered: 0
                destroyed: false
                disrupted: false
                routed: false
              - role: garette
                fp: 14.76
                held_back: 0
                roll:
                  purpose: space combat
                  place: shanison-prime
                  round: 1
                  role: garette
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
                target: mera
                checks: []
                change_to:
                  mera: 0
                dealt_to:
                  mera: 3.75
                dealt: 3.75
                taken: 4.5
                lost: 4.5
                captured_by: {}
                recovered: 0.2
                destroyed: false
                disrupted: false
                routed: false
            winner: mera
            played: false
            tied: false
          - round: 2
            arena: space
            volleys:
              - role: mera
                fp: 14.01
                held_back: 0
                roll:
                  purpose: space combat
                  place: shanison-prime
                  round: 2
                  role: mera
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
                target: garette
                checks: []
                change_to:
                  garette: 0
                dealt_to:
                  garette: 1.5
                dealt: 1.5
                taken: 2
                lost: 2
                captured_by:
                  garette: 3.6
                recovered: 0
                destroyed: false
                disrupted: false
                routed: false
              - role: garette
                fp: 10.46
                held_back: 0
                roll:
                  purpose: space combat
                  place: shanison-prime
                  round: 2
                  role: garette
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
                target: mera
                checks:
                  - roll:
                      purpose: space critical check
                      place: shanison-prime
                      round: 2
                      role: garette
                      count: 0
                      sides: 6
                      faces:
                        - 6
                        - 4
                      forced: ~
                      reason: ""
                    against: mera
                    blunder: true
                    events:
                      - roll:
                          purpose: space critical event
                          place: shanison-prime
                          round: 2
                          role: garette
                          count: 0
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
                      - roll:
                          purpose: space critical event
                          place: shanison-prime
                          round: 2
                          role: garette
                          count: 1
                          sides: 6
                          faces:
                            - 3
                            - 6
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
                change_to:
                  mera: 0
                dealt_to:
                  mera: 2
                dealt: 2
                taken: 1.5
                lost: 1.5
                captured_by: {}
                recovered: 0
                destroyed: false
                disrupted: false
                routed: false
            winner: garette
            played: false
            tied: false
          - round: 2
            arena: ground
            volleys:
              - role: mera
                fp: 26.25
                held_back: 0
                roll:
                  purpose: ground combat
                  place: shanison-prime
                  round: 2
                  role: mera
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
                target: garette
                checks:
                  - roll:
                      purpose: ground critical check
                      place: shanison-prime
                      round: 2
                      role: mera
                      count: 0
                      sides: 6
                      faces:
                        - 1
                        - 4
                      forced: ~
                      reason: ""
                    against: garette
                    blunder: false
                    events: []
                    forced_retreat: false
                change_to:
                  garette: 0
                dealt_to:
                  garette: 13.25
                dealt: 13.25
                taken: 7.25
                lost: 7.25
                captured_by: {}
                recovered: 0.87
                destroyed: false
                disrupted: false
                routed: false
              - role: garette
                fp: 24
                held_back: 0
                roll:
                  purpose: ground combat
                  place: shanison-prime
                  round: 2
                  role: garette
                  count: 0
                  sides: 6
                  faces:
                    - 1
                    - 5
                  forced: ~
                  reason: ""
                modifier: 0
                total: 6
                percent: 30
                target: mera
                checks: []
                change_to:
                  mera: 0
                dealt_to:
                  mera: 7.25
                dealt: 7.25
                taken: 13.25
                lost: 13.25
                captured_by: {}
                recovered: 1.18
                destroyed: false
                disrupted: false
                routed: false
            winner: mera
            played: false
            tied: false
          - round: 3
            arena: space
            volleys:
              - role: mera
                fp: 8.41
                held_back: 0
                roll:
                  purpose: space combat
                  place: shanison-prime
                  round: 3
                  role: mera
                  count: 0
                  sides: 6
                  faces:
                    - 4
                    - 5
                  forced: ~
                  reason: ""
                modifier: 0
                total: 9
                percent: 55
                target: garette
                checks:
                  - roll:
                      purpose: space critical check
                      place: shanison-prime
                      round: 3
                      role: mera
                      count: 0
                      sides: 6
                      faces:
                        - 5
                        - 3
                      forced: ~
                      reason: ""
                    against: garette
                    blunder: false
                    events:
                      - roll:
                          purpose: space critical event
                          place: shanison-prime
                          round: 3
                          role: mera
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
                  garette: 15
                dealt_to:
                  garette: 5.25
                dealt: 5.25
                taken: 5
                lost: 5
                captured_by:
                  garette: 0.34
                recovered: 0.38
                destroyed: false
                disrupted: false
                routed: true
              - role: garette
                fp: 8.94
                held_back: 0
                roll:
                  purpose: space combat
                  place: shanison-prime
                  round: 3
                  role: garette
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
                target: mera
                checks:
                  - roll:
                      purpose: space critical check
                      place: shanison-prime
                      round: 3
                      role: garette
                      count: 0
                      sides: 6
                      faces:
                        - 6
                        - 2
                      forced: ~
                      reason: ""
                    against: mera
                    blunder: false
                    events:
                      - roll:
                          purpose: space critical event
                          place: shanison-prime
                          round: 3
                          role: garette
                          count: 0
                          sides: 6
                          faces:
                            - 6
                            - 2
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
                  mera: -20
                dealt_to:
                  mera: 5
                dealt: 5
                taken: 5.25
                lost: 5.25
                captured_by: {}
                recovered: 0.2
                destroyed: false
                disrupted: false
                routed: false
            winner: garette
            played: false
            tied: false
          - round: 3
            arena: ground
            volleys:
              - role: mera
                fp: 19.87
                held_back: 0
                roll:
                  purpose: ground combat
                  place: shanison-prime
                  round: 3
                  role: mera
                  count: 0
                  sides: 6
                  faces:
                    - 4
                    - 5
                  forced: ~
                  reason: ""
                modifier: 0
                total: 9
                percent: 55
                target: garette
                checks:
                  - roll:
                      purpose: ground critical check
                      place: shanison-prime
                      round: 3
                      role: mera
                      count: 0
                      sides: 6
                      faces:
                        - 2
                        - 1
                      forced: ~
                      reason: ""
                    against: garette
                    blunder: false
                    events: []
                    forced_retreat: false
                change_to:
                  garette: 0
                dealt_to:
                  garette: 11
                dealt: 11
                taken: 4.75
                lost: 4.75
                captured_by: {}
                recovered: 0.62
                destroyed: false
                disrupted: false
                routed: false
              - role: garette
                fp: 11.93
                held_back: 0
                roll:
                  purpose: ground combat
                  place: shanison-prime
                  round: 3
                  role: garette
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
                target: mera
                checks: []
                change_to:
                  mera: 0
                dealt_to:
                  mera: 4.75
                dealt: 4.75
                taken: 11
                lost: 11
                captured_by: {}
                recovered: 1.18
                destroyed: false
                disrupted: false
                routed: false
            winner: mera
            played: false
            tied: false
        notes:
          - round: 1
            after: 0
            what: interdicts
            factions:
              - garette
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
              - garette
            name: ""
            roll: ~
            modifier: 0
            fp: ~
            escort_fp: ~
            why: ~
            percent: 0
            turns: ~
          - round: 2
            after: 2
            what: lands
            factions:
              - mera
            name: ""
            roll: ~
            modifier: 0
            fp: ~
            escort_fp: ~
            why: ~
            percent: 0
            turns: ~
          - round: 4
            after: 5
            what: initiative
            factions:
              - mera
            name: ""
            roll:
              purpose: initiative
              place: shanison-prime
              round: 4
              role: mera
              count: 0
              sides: 6
              faces:
                - 4
                - 6
              forced: ~
              reason: ""
            modifier: 1
            fp: ~
            escort_fp: ~
            why: ~
            percent: 0
            turns: ~
          - round: 4
            after: 5
            what: initiative
            factions:
              - garette
            name: ""
            roll:
              purpose: initiative
              place: shanison-prime
              round: 4
              role: garette
              count: 0
              sides: 6
              faces:
                - 1
                - 4
              forced: ~
              reason: ""
            modifier: 0
            fp: ~
            escort_fp: ~
            why: ~
            percent: 0
            turns: ~
          - round: 4
            after: 5
            what: stays
            factions:
              - mera
            name: ""
            roll: ~
            modifier: 0
            fp: ~
            escort_fp: ~
            why: ~
            percent: 0
            turns: ~
          - round: 4
            after: 5
            what: withdraws
            factions:
              - mera
            name: space forces
            roll: ~
            modifier: 0
            fp: ~
            escort_fp: ~
            why: routed
            percent: 0
            turns: ~
          - round: 4
            after: 5
            what: withdraws
            factions:
              - garette
            name: ""
            roll: ~
            modifier: 0
            fp: ~
            escort_fp: ~
            why: losses
            percent: 0
            turns: ~
        ground_battles: 2
        battles_needed: 3
        raid: ~
        rounding_step: 0.25
        salvage:
          pool: 58.25
          roll:
            purpose: salvage
            place: shanison-prime
            round: 4
            role: ""
            count: 0
            sides: 6
            faces:
              - 6
              - 6
            forced: ~
            reason: ""
          played: 0
          percent: 27
          amount: 15.75
          raider_roll: ~
          raider_modifier: 0
          raider_percent: 0
          shares:
            mera: 15.75
        captures:
          garette: 3.94
        result: won
        conqueror: mera
        aims: []
        prize: ""
    - kind: battle
      section: Battles
      page: battle-3022
      title: Invasion of Thalidai
      text: Garette Dominion claimed the independent world of Thalidai without a shot fired.
      blocks:
        - text: Garette Dominion set troops down.
        - heading: Outcome
        - text: Thalidai is now held by Garette Dominion.
      place: "3022"
      factions:
        - garette
      tally:
        attackers:
          - garette
        victors:
          - garette
      data:
        action: invasion
        world: Thalidai
        owner: ~
        resumed: false
        forces:
          - factions:
              - garette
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
              - garette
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
        conqueror: garette
        aims: []
        prize: ""
    - kind: battle
      section: Battles
      page: battle-2427
      title: Raid on Dunande
      text: Branara Hegemony sent raiders against the Clan Ash Orca world of Dunande and beat the defenders. The military factory is out of action for 3 turns.
      blocks:
        - text: "The target was the military factory. Branara Hegemony sent in a single unit, 18th Amedica Armored Cavalry (5.25 FP). Air defence saw the raid coming, and 5.25 FP mustered in time, including space forces that caught them on the way down."
        - text: "In a running fight from orbit to the surface, Branara Hegemony mauled Clan Ash Orca. Branara Hegemony pressed home a daring attack."
          rules:
            pressed home a daring attack: fgc.combat.crit-ground
        - heading: Forces
        - table:
            - - Faction
              - Unit
              - Type
              - Skill
              - FP before
              - FP after
            - - Branara Hegemony
              - 18th Amedica Armored Cavalry
              - armor regiment
              - regular
              - "5.25"
              - "4.25"
            - - Clan Ash Orca
              - "The garrison's muster"
              - ""
              - ""
              - "5.25"
              - "1.76"
          rules:
            "The garrison's muster": fgc.combat.raid-defence
        - heading: Round by round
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
              - Branara Hegemony
              - "5.25"
              - 9 (3+6)
              - 55%
              - +20%
              - "3.5"
              - "1"
              - ""
              - won
            - - "1"
              - raid
              - Clan Ash Orca
              - "5.25"
              - 6 (3+3)
              - 30%
              - −30%
              - "1"
              - "3.5"
              - ""
              - ""
          rules:
            FP: fgc.combat.commit
            Share: fgc.combat.simple
            Events: fgc.combat.crit-check
            Recovered: fgc.combat.damage-control
        - table:
            - - Rolled for
              - Side
              - Roll
              - Result
            - - Air defence
              - Branara Hegemony
              - 7 (2+5)
              - "detected, needing 9"
            - - Muster
              - Clan Ash Orca
              - 7 (4+3)
              - "up to 100% of the raid's FP"
            - - Critical check
              - Branara Hegemony
              - 11 (6+5)
              - "6 (5+1): +10% dealt, −15% taken; 6 (3+3): +10% dealt, −15% taken"
            - - Demolition
              - Branara Hegemony
              - 3 (2+1)
              - offline
            - - Salvage
              - ""
              - 8 (2+6) +5 for a raid
              - 13%
            - - "Raiders' share"
              - Branara Hegemony
              - 7 (3+4) +2 for success
              - 80%
          rules:
            Air defence: fgc.combat.raid
            Muster: fgc.combat.raid-defence
            Critical check: fgc.combat.crit-check
            Demolition: fgc.order.destroy-raid
            Salvage: fgc.combat.salvage
            for a raid: fgc.combat.salvage
            "Raiders' share": fgc.combat.raid-salvage
            for success: fgc.combat.raid-salvage
        - heading: Losses and salvage
        - text: "Branara Hegemony lost 1 FP and Clan Ash Orca 3.49 FP. The 4.5 FP of wreckage yielded 0.5 RP of salvage, all of it for Branara Hegemony."
          rules:
            salvage: fgc.combat.salvage
        - heading: Outcome
        - text: The raid succeeded.
      place: "2427"
      factions:
        - branara
        - orca
      tally:
        attackers:
          - branara
        victors:
          - branara
        size: 10.5
      data:
        action: raid
        world: Dunande
        owner: orca
        resumed: false
        forces:
          - factions:
              - branara
            attacking: true
            units:
              - faction: branara
                name: 18th Amedica Armored Cavalry
                type: armor regiment
                skill: regular
                before: 5.25
                after: 4.25
            lost: 1
            result: won
          - factions:
              - orca
            attacking: false
            units: []
            lost: 3.49
            result: ~
        exchanges:
          - round: 1
            arena: ground
            volleys:
              - role: branara
                fp: 5.25
                held_back: 0
                roll:
                  purpose: ground combat
                  place: dunande/raid/branara
                  round: 1
                  role: branara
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
                target: orca
                checks:
                  - roll:
                      purpose: ground critical check
                      place: dunande/raid/branara
                      round: 1
                      role: branara
                      count: 0
                      sides: 6
                      faces:
                        - 6
                        - 5
                      forced: ~
                      reason: ""
                    against: orca
                    blunder: false
                    events:
                      - roll:
                          purpose: ground critical event
                          place: dunande/raid/branara
                          round: 1
                          role: branara
                          count: 0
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
                      - roll:
                          purpose: ground critical event
                          place: dunande/raid/branara
                          round: 1
                          role: branara
                          count: 1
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
                    forced_retreat: false
                change_to:
                  orca: 20
                dealt_to:
                  orca: 3.5
                dealt: 3.5
                taken: 1
                lost: 1
                captured_by: {}
                recovered: 0
                destroyed: false
                disrupted: false
                routed: false
              - role: orca
                fp: 5.25
                held_back: 0
                roll:
                  purpose: ground combat
                  place: dunande/raid/branara
                  round: 1
                  role: orca
                  count: 0
                  sides: 6
                  faces:
                    - 3
                    - 3
                  forced: ~
                  reason: ""
                modifier: 0
                total: 6
                percent: 30
                target: branara
                checks: []
                change_to:
                  branara: -30
                dealt_to:
                  branara: 1
                dealt: 1
                taken: 3.5
                lost: 3.5
                captured_by: {}
                recovered: 0
                destroyed: false
                disrupted: false
                routed: false
            winner: branara
            played: false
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
            place: dunande/raid/branara
            round: 1
            role: branara
            count: 0
            sides: 6
            faces:
              - 2
              - 5
            forced: ~
            reason: ""
          transit_from: 9
          detected: true
          muster:
            purpose: raid muster
            place: dunande/raid/branara
            round: 1
            role: branara
            count: 0
            sides: 6
            faces:
              - 4
              - 3
            forced: ~
            reason: ""
          muster_modifier: 0
          muster_percent: 100
          mustered: 5.25
          intercepted: true
          loot: 0
          demolition:
            purpose: demolition
            place: dunande/raid/branara
            round: 1
            role: branara
            count: 0
            sides: 6
            faces:
              - 2
              - 1
            forced: ~
            reason: ""
          destroyed: false
        rounding_step: 0.25
        salvage:
          pool: 4.5
          roll:
            purpose: salvage
            place: dunande/raid/branara
            round: 1
            role: ""
            count: 0
            sides: 6
            faces:
              - 2
              - 6
            forced: ~
            reason: ""
          played: 0
          percent: 13
          amount: 0.5
          raider_roll:
            purpose: raid salvage
            place: dunande/raid/branara
            round: 1
            role: branara
            count: 0
            sides: 6
            faces:
              - 3
              - 4
            forced: ~
            reason: ""
          raider_modifier: 2
          raider_percent: 80
          shares:
            branara: 0.5
            orca: 0
        captures: {}
        result: won
        conqueror: ~
        aims: []
        prize: ""
    - kind: battle
      section: Battles
      page: battle-2726
      title: Raid on Valeva
      text: Garette Dominion sent raiders against the Branara Hegemony world of Valeva and carried the day. The scouts got away with a survey of the system.
      blocks:
        - text: "The aim was to learn what guarded the system. Garette Dominion fought with a single unit, the green 3rd New Lanande Regulars (7.4 FP). Air defence saw the raid coming, and 7.19 FP turned out to meet the raiders, including space forces that caught them on the way down."
        - text: "In a running fight from orbit to the surface, Garette Dominion outfought Branara Hegemony. Seizing on a blunder by Branara Hegemony, Garette Dominion put up a stout defence and encircled part of the enemy. Branara Hegemony lost 0.83 FP as captives."
          rules:
            put up a stout defence: fgc.combat.crit-ground
            encircled part of the enemy: fgc.combat.crit-ground
        - heading: Forces
        - table:
            - - Faction
              - Unit
              - Type
              - Skill
              - FP before
              - FP after
            - - Garette Dominion
              - 3rd New Lanande Regulars
              - medium mech regiment
              - green
              - "7.4"
              - "6.6"
            - - Branara Hegemony
              - "The garrison's muster"
              - ""
              - ""
              - "7.19"
              - "3.68"
          rules:
            "The garrison's muster": fgc.combat.raid-defence
        - heading: Round by round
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
              - raid
              - Garette Dominion
              - "7.4"
              - 7 (4+3)
              - 40%
              - ""
              - "3"
              - "1"
              - ""
              - "0.2"
              - won
            - - "1"
              - raid
              - Branara Hegemony
              - "7.19"
              - 3 (2+1)
              - 15%
              - −15%
              - "1"
              - "3"
              - "0.83"
              - "0.32"
              - ""
          rules:
            FP: fgc.combat.commit
            Share: fgc.combat.simple
            Events: fgc.combat.crit-check
            Captured: fgc.combat.crit-ground
            Recovered: fgc.combat.damage-control
        - table:
            - - Rolled for
              - Side
              - Roll
              - Result
            - - Air defence
              - Garette Dominion
              - 8 (5+3)
              - "detected, needing 9"
            - - Muster
              - Branara Hegemony
              - 8 (3+5)
              - "up to 100% of the raid's FP"
            - - Critical check
              - Garette Dominion
              - 10 (6+4)
              - "3 (1+2): −15% taken; 9 (3+6): 20% captured"
            - - Salvage
              - ""
              - 5 (1+4) +5 for a raid
              - 10%
            - - "Raiders' share"
              - Garette Dominion
              - 8 (5+3) +2 for success
              - 90%
          rules:
            Air defence: fgc.combat.raid
            Muster: fgc.combat.raid-defence
            Critical check: fgc.combat.crit-check
            Salvage: fgc.combat.salvage
            for a raid: fgc.combat.salvage
            "Raiders' share": fgc.combat.raid-salvage
            for success: fgc.combat.raid-salvage
        - heading: Losses and salvage
        - text: "Garette Dominion lost 0.8 FP and Branara Hegemony 3.51 FP. The 4 FP of wreckage yielded 0.5 RP of salvage, all of it for Garette Dominion. Captured equipment earned Garette Dominion 0.83 RP."
          rules:
            salvage: fgc.combat.salvage
        - heading: Outcome
        - text: The raid achieved its aim.
      place: "2726"
      factions:
        - garette
        - branara
      tally:
        attackers:
          - garette
        victors:
          - garette
        size: 14.59
      data:
        action: raid
        world: Valeva
        owner: branara
        resumed: false
        forces:
          - factions:
              - garette
            attacking: true
            units:
              - faction: garette
                name: 3rd New Lanande Regulars
                type: medium mech regiment
                skill: green
                before: 7.4
                after: 6.6
            lost: 0.8
            result: won
          - factions:
              - branara
            attacking: false
            units: []
            lost: 3.51
            result: ~
        exchanges:
          - round: 1
            arena: ground
            volleys:
              - role: garette
                fp: 7.4
                held_back: 0
                roll:
                  purpose: ground combat
                  place: valeva/raid/garette
                  round: 1
                  role: garette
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
                target: branara
                checks:
                  - roll:
                      purpose: ground critical check
                      place: valeva/raid/garette
                      round: 1
                      role: garette
                      count: 0
                      sides: 6
                      faces:
                        - 6
                        - 4
                      forced: ~
                      reason: ""
                    against: branara
                    blunder: true
                    events:
                      - roll:
                          purpose: ground critical event
                          place: valeva/raid/garette
                          round: 1
                          role: garette
                          count: 0
                          sides: 6
                          faces:
                            - 1
                            - 2
                          forced: ~
                          reason: ""
                        effect:
                          dealt: 0
                          spared: 15
                          own_rolls: 0
                          enemy_rolls: 0
                          capture: 0
                          feat: ~
                        no_ship: false
                      - roll:
                          purpose: ground critical event
                          place: valeva/raid/garette
                          round: 1
                          role: garette
                          count: 1
                          sides: 6
                          faces:
                            - 3
                            - 6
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
                change_to:
                  branara: 0
                dealt_to:
                  branara: 3
                dealt: 3
                taken: 1
                lost: 1
                captured_by: {}
                recovered: 0.2
                destroyed: false
                disrupted: false
                routed: false
              - role: branara
                fp: 7.19
                held_back: 0
                roll:
                  purpose: ground combat
                  place: valeva/raid/garette
                  round: 1
                  role: branara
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
                target: garette
                checks: []
                change_to:
                  garette: -15
                dealt_to:
                  garette: 1
                dealt: 1
                taken: 3
                lost: 3
                captured_by:
                  garette: 0.83
                recovered: 0.32
                destroyed: false
                disrupted: false
                routed: false
            winner: garette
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
            place: valeva/raid/garette
            round: 1
            role: garette
            count: 0
            sides: 6
            faces:
              - 5
              - 3
            forced: ~
            reason: ""
          transit_from: 9
          detected: true
          muster:
            purpose: raid muster
            place: valeva/raid/garette
            round: 1
            role: garette
            count: 0
            sides: 6
            faces:
              - 3
              - 5
            forced: ~
            reason: ""
          muster_modifier: 0
          muster_percent: 100
          mustered: 7.19
          intercepted: true
          loot: 0
          demolition: ~
          destroyed: false
        rounding_step: 0.25
        salvage:
          pool: 4
          roll:
            purpose: salvage
            place: valeva/raid/garette
            round: 1
            role: ""
            count: 0
            sides: 6
            faces:
              - 1
              - 4
            forced: ~
            reason: ""
          played: 0
          percent: 10
          amount: 0.5
          raider_roll:
            purpose: raid salvage
            place: valeva/raid/garette
            round: 1
            role: garette
            count: 0
            sides: 6
            faces:
              - 5
              - 3
            forced: ~
            reason: ""
          raider_modifier: 2
          raider_percent: 90
          shares:
            garette: 0.5
            branara: 0
        captures:
          garette: 0.83
        result: won
        conqueror: ~
        aims: []
        prize: ""
    - kind: battle
      section: Battles
      page: battle-2426
      title: Raid on Wesette
      text: A raid by Mera Empire on the Clan Ash Orca world of Wesette ended in defeat.
      blocks:
        - text: "The raiders had come to scout the system. Mera Empire sent in the veteran 13th Yaranion Fusiliers, 9.38 FP strong. Air defence saw the raid coming, and 11.48 FP mustered in time, including space forces that caught them on the way down."
        - text: "In a running fight from orbit to the surface, Clan Ash Orca had the better of it."
        - heading: Forces
        - table:
            - - Faction
              - Unit
              - Type
              - Skill
              - FP before
              - FP after
            - - Mera Empire
              - 13th Yaranion Fusiliers
              - medium mech regiment
              - veteran
              - "9.38"
              - "6.19"
            - - Clan Ash Orca
              - "The garrison's muster"
              - ""
              - ""
              - "11.48"
              - "9.03"
          rules:
            "The garrison's muster": fgc.combat.raid-defence
        - heading: Round by round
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
              - Mera Empire
              - "9.38"
              - 6 (1+5)
              - 30%
              - ""
              - "2.75"
              - "3.5"
              - "0.31"
              - ""
            - - "1"
              - raid
              - Clan Ash Orca
              - "11.48"
              - 6 (2+4)
              - 30%
              - ""
              - "3.5"
              - "2.75"
              - "0.31"
              - won
          rules:
            FP: fgc.combat.commit
            Share: fgc.combat.simple
            Events: fgc.combat.crit-check
            Recovered: fgc.combat.damage-control
        - table:
            - - Rolled for
              - Side
              - Roll
              - Result
            - - Air defence
              - Mera Empire
              - 7 (6+1)
              - "detected, needing 9"
            - - Muster
              - Clan Ash Orca
              - 11 (5+6)
              - "up to 135% of the raid's FP"
            - - Salvage
              - ""
              - 8 (5+3) +5 for a raid
              - 13%
            - - "Raiders' share"
              - Mera Empire
              - 2 (1+1)
              - 10%
          rules:
            Air defence: fgc.combat.raid
            Muster: fgc.combat.raid-defence
            Salvage: fgc.combat.salvage
            for a raid: fgc.combat.salvage
            "Raiders' share": fgc.combat.raid-salvage
        - heading: Losses and salvage
        - text: "Mera Empire lost 3.19 FP and Clan Ash Orca 2.45 FP. The 6.25 FP of wreckage yielded 0.75 RP of salvage, all of it for Clan Ash Orca."
          rules:
            salvage: fgc.combat.salvage
        - heading: Outcome
        - text: The objective was never reached.
      place: "2426"
      factions:
        - mera
        - orca
      tally:
        attackers:
          - mera
        victors:
          - orca
        size: 20.86
      data:
        action: raid
        world: Wesette
        owner: orca
        resumed: false
        forces:
          - factions:
              - mera
            attacking: true
            units:
              - faction: mera
                name: 13th Yaranion Fusiliers
                type: medium mech regiment
                skill: veteran
                before: 9.38
                after: 6.19
            lost: 3.19
            result: lost
          - factions:
              - orca
            attacking: false
            units: []
            lost: 2.45
            result: ~
        exchanges:
          - round: 1
            arena: ground
            volleys:
              - role: mera
                fp: 9.38
                held_back: 0
                roll:
                  purpose: ground combat
                  place: wesette/raid/mera
                  round: 1
                  role: mera
                  count: 0
                  sides: 6
                  faces:
                    - 1
                    - 5
                  forced: ~
                  reason: ""
                modifier: 0
                total: 6
                percent: 30
                target: orca
                checks: []
                change_to:
                  orca: 0
                dealt_to:
                  orca: 2.75
                dealt: 2.75
                taken: 3.5
                lost: 3.5
                captured_by: {}
                recovered: 0.31
                destroyed: false
                disrupted: false
                routed: false
              - role: orca
                fp: 11.48
                held_back: 0
                roll:
                  purpose: ground combat
                  place: wesette/raid/mera
                  round: 1
                  role: orca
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
                target: mera
                checks: []
                change_to:
                  mera: 0
                dealt_to:
                  mera: 3.5
                dealt: 3.5
                taken: 2.75
                lost: 2.75
                captured_by: {}
                recovered: 0.31
                destroyed: false
                disrupted: false
                routed: false
            winner: orca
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
            place: wesette/raid/mera
            round: 1
            role: mera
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
            place: wesette/raid/mera
            round: 1
            role: mera
            count: 0
            sides: 6
            faces:
              - 5
              - 6
            forced: ~
            reason: ""
          muster_modifier: 0
          muster_percent: 135
          mustered: 11.48
          intercepted: true
          loot: 0
          demolition: ~
          destroyed: false
        rounding_step: 0.25
        salvage:
          pool: 6.25
          roll:
            purpose: salvage
            place: wesette/raid/mera
            round: 1
            role: ""
            count: 0
            sides: 6
            faces:
              - 5
              - 3
            forced: ~
            reason: ""
          played: 0
          percent: 13
          amount: 0.75
          raider_roll:
            purpose: raid salvage
            place: wesette/raid/mera
            round: 1
            role: mera
            count: 0
            sides: 6
            faces:
              - 1
              - 1
            forced: ~
            reason: ""
          raider_modifier: 0
          raider_percent: 10
          shares:
            mera: 0
            orca: 0.75
        captures: {}
        result: lost
        conqueror: ~
        aims: []
        prize: ""
    - kind: battle
      section: Battles
      page: battle-2325
      title: Raid on Yarburg
      text: Mera Empire beat off a raid on Yarburg by Clan Ash Orca.
      blocks:
        - text: "The raiders had come for plunder. Clan Ash Orca sent in a single unit, 7th Selar Striker Cluster (7.75 FP). Air defence saw the raid coming, and 6.35 FP scrambled to the defence."
        - text: "On the ground, Mera Empire narrowly beat Clan Ash Orca."
        - heading: Forces
        - table:
            - - Faction
              - Unit
              - Type
              - Skill
              - FP before
              - FP after
            - - Clan Ash Orca
              - 7th Selar Striker Cluster
              - striker cluster
              - regular
              - "7.75"
              - "5.5"
            - - Mera Empire
              - "The garrison's muster"
              - ""
              - ""
              - "6.35"
              - "4.3"
          rules:
            "The garrison's muster": fgc.combat.raid-defence
        - heading: Round by round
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
              - Clan Ash Orca
              - "7.75"
              - 6 (2+4)
              - 30%
              - ""
              - "2.25"
              - "2.5"
              - "0.25"
              - ""
            - - "1"
              - ground
              - Mera Empire
              - "6.35"
              - 7 (2+5)
              - 40%
              - ""
              - "2.5"
              - "2.25"
              - "0.2"
              - won
          rules:
            FP: fgc.combat.commit
            Share: fgc.combat.simple
            Events: fgc.combat.crit-check
            Recovered: fgc.combat.damage-control
        - table:
            - - Rolled for
              - Side
              - Roll
              - Result
            - - Air defence
              - Clan Ash Orca
              - 5 (3+2)
              - "detected, needing 9"
            - - Muster
              - Mera Empire
              - 11 (5+6)
              - "up to 135% of the raid's FP"
            - - Salvage
              - ""
              - 6 (4+2) +5 for a raid
              - 11%
            - - "Raiders' share"
              - Clan Ash Orca
              - 7 (1+6)
              - 60%
          rules:
            Air defence: fgc.combat.raid
            Muster: fgc.combat.raid-defence
            Salvage: fgc.combat.salvage
            for a raid: fgc.combat.salvage
            "Raiders' share": fgc.combat.raid-salvage
        - heading: Losses and salvage
        - text: "Clan Ash Orca lost 2.25 FP and Mera Empire 2.05 FP. The 4.75 FP of wreckage yielded 0.5 RP of salvage: 0.25 for Clan Ash Orca and 0.25 for Mera Empire."
          rules:
            salvage: fgc.combat.salvage
        - heading: Outcome
        - text: The raid fell short of its objective.
      place: "2325"
      factions:
        - orca
        - mera
      tally:
        attackers:
          - orca
        victors:
          - mera
        size: 14.1
      data:
        action: raid
        world: Yarburg
        owner: mera
        resumed: false
        forces:
          - factions:
              - orca
            attacking: true
            units:
              - faction: orca
                name: 7th Selar Striker Cluster
                type: striker cluster
                skill: regular
                before: 7.75
                after: 5.5
            lost: 2.25
            result: lost
          - factions:
              - mera
            attacking: false
            units: []
            lost: 2.05
            result: ~
        exchanges:
          - round: 1
            arena: ground
            volleys:
              - role: orca
                fp: 7.75
                held_back: 0
                roll:
                  purpose: ground combat
                  place: yarburg/raid/orca
                  round: 1
                  role: orca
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
                target: mera
                checks: []
                change_to:
                  mera: 0
                dealt_to:
                  mera: 2.25
                dealt: 2.25
                taken: 2.5
                lost: 2.5
                captured_by: {}
                recovered: 0.25
                destroyed: false
                disrupted: false
                routed: false
              - role: mera
                fp: 6.35
                held_back: 0
                roll:
                  purpose: ground combat
                  place: yarburg/raid/orca
                  round: 1
                  role: mera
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
                target: orca
                checks: []
                change_to:
                  orca: 0
                dealt_to:
                  orca: 2.5
                dealt: 2.5
                taken: 2.25
                lost: 2.25
                captured_by: {}
                recovered: 0.2
                destroyed: false
                disrupted: false
                routed: false
            winner: mera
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
            place: yarburg/raid/orca
            round: 1
            role: orca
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
            place: yarburg/raid/orca
            round: 1
            role: orca
            count: 0
            sides: 6
            faces:
              - 5
              - 6
            forced: ~
            reason: ""
          muster_modifier: 0
          muster_percent: 135
          mustered: 6.35
          intercepted: false
          loot: 0
          demolition: ~
          destroyed: false
        rounding_step: 0.25
        salvage:
          pool: 4.75
          roll:
            purpose: salvage
            place: yarburg/raid/orca
            round: 1
            role: ""
            count: 0
            sides: 6
            faces:
              - 4
              - 2
            forced: ~
            reason: ""
          played: 0
          percent: 11
          amount: 0.5
          raider_roll:
            purpose: raid salvage
            place: yarburg/raid/orca
            round: 1
            role: orca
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
            orca: 0.25
            mera: 0.25
        captures: {}
        result: lost
        conqueror: ~
        aims: []
        prize: ""
    - kind: status_changed
      section: Realms
      text: "Hex 2723 (Belis, Port Belstad, Shanison Prime and Venium) is no longer contested."
      place: "2723"
      factions:
        - mera
      data:
        status: contested
        begins: false
        worlds:
          - Belis
          - Port Belstad
          - Shanison Prime
          - Venium
  rolls:
    - purpose: demolition
      place: dunande/raid/branara
      round: 1
      role: branara
      faces:
        - 2
        - 1
    - purpose: ground combat
      place: dunande/raid/branara
      round: 1
      role: branara
      faces:
        - 3
        - 6
    - purpose: ground combat
      place: dunande/raid/branara
      round: 1
      role: orca
      faces:
        - 3
        - 3
    - purpose: ground combat
      place: shanison-prime
      round: 2
      role: garette
      faces:
        - 1
        - 5
    - purpose: ground combat
      place: shanison-prime
      round: 2
      role: mera
      faces:
        - 2
        - 6
    - purpose: ground combat
      place: shanison-prime
      round: 3
      role: garette
      faces:
        - 4
        - 3
    - purpose: ground combat
      place: shanison-prime
      round: 3
      role: mera
      faces:
        - 4
        - 5
    - purpose: ground combat
      place: valeva/raid/garette
      round: 1
      role: branara
      faces:
        - 2
        - 1
    - purpose: ground combat
      place: valeva/raid/garette
      round: 1
      role: garette
      faces:
        - 4
        - 3
    - purpose: ground combat
      place: wesette/raid/mera
      round: 1
      role: mera
      faces:
        - 1
        - 5
    - purpose: ground combat
      place: wesette/raid/mera
      round: 1
      role: orca
      faces:
        - 2
        - 4
    - purpose: ground combat
      place: yarburg/raid/orca
      round: 1
      role: mera
      faces:
        - 2
        - 5
    - purpose: ground combat
      place: yarburg/raid/orca
      round: 1
      role: orca
      faces:
        - 2
        - 4
    - purpose: ground critical check
      place: dunande/raid/branara
      round: 1
      role: branara
      faces:
        - 6
        - 5
    - purpose: ground critical check
      place: shanison-prime
      round: 2
      role: mera
      faces:
        - 1
        - 4
    - purpose: ground critical check
      place: shanison-prime
      round: 3
      role: mera
      faces:
        - 2
        - 1
    - purpose: ground critical check
      place: valeva/raid/garette
      round: 1
      role: garette
      faces:
        - 6
        - 4
    - purpose: ground critical event
      place: dunande/raid/branara
      round: 1
      role: branara
      faces:
        - 5
        - 1
    - purpose: ground critical event
      place: dunande/raid/branara
      round: 1
      role: branara
      count: 1
      faces:
        - 3
        - 3
    - purpose: ground critical event
      place: valeva/raid/garette
      round: 1
      role: garette
      faces:
        - 1
        - 2
    - purpose: ground critical event
      place: valeva/raid/garette
      round: 1
      role: garette
      count: 1
      faces:
        - 3
        - 6
    - purpose: initiative
      place: shanison-prime
      round: 4
      role: garette
      faces:
        - 1
        - 4
    - purpose: initiative
      place: shanison-prime
      round: 4
      role: mera
      faces:
        - 4
        - 6
    - purpose: raid muster
      place: dunande/raid/branara
      round: 1
      role: branara
      faces:
        - 4
        - 3
    - purpose: raid muster
      place: valeva/raid/garette
      round: 1
      role: garette
      faces:
        - 3
        - 5
    - purpose: raid muster
      place: wesette/raid/mera
      round: 1
      role: mera
      faces:
        - 5
        - 6
    - purpose: raid muster
      place: yarburg/raid/orca
      round: 1
      role: orca
      faces:
        - 5
        - 6
    - purpose: raid salvage
      place: dunande/raid/branara
      round: 1
      role: branara
      faces:
        - 3
        - 4
    - purpose: raid salvage
      place: valeva/raid/garette
      round: 1
      role: garette
      faces:
        - 5
        - 3
    - purpose: raid salvage
      place: wesette/raid/mera
      round: 1
      role: mera
      faces:
        - 1
        - 1
    - purpose: raid salvage
      place: yarburg/raid/orca
      round: 1
      role: orca
      faces:
        - 1
        - 6
    - purpose: raid transit
      place: dunande/raid/branara
      round: 1
      role: branara
      faces:
        - 2
        - 5
    - purpose: raid transit
      place: valeva/raid/garette
      round: 1
      role: garette
      faces:
        - 5
        - 3
    - purpose: raid transit
      place: wesette/raid/mera
      round: 1
      role: mera
      faces:
        - 6
        - 1
    - purpose: raid transit
      place: yarburg/raid/orca
      round: 1
      role: orca
      faces:
        - 3
        - 2
    - purpose: salvage
      place: dunande/raid/branara
      round: 1
      faces:
        - 2
        - 6
    - purpose: salvage
      place: shanison-prime
      round: 4
      faces:
        - 6
        - 6
    - purpose: salvage
      place: valeva/raid/garette
      round: 1
      faces:
        - 1
        - 4
    - purpose: salvage
      place: wesette/raid/mera
      round: 1
      faces:
        - 5
        - 3
    - purpose: salvage
      place: yarburg/raid/orca
      round: 1
      faces:
        - 4
        - 2
    - purpose: space combat
      place: shanison-prime
      round: 1
      role: garette
      faces:
        - 3
        - 2
    - purpose: space combat
      place: shanison-prime
      round: 1
      role: mera
      faces:
        - 4
        - 1
    - purpose: space combat
      place: shanison-prime
      round: 2
      role: garette
      faces:
        - 1
        - 3
    - purpose: space combat
      place: shanison-prime
      round: 2
      role: mera
      faces:
        - 1
        - 1
    - purpose: space combat
      place: shanison-prime
      round: 3
      role: garette
      faces:
        - 6
        - 6
    - purpose: space combat
      place: shanison-prime
      round: 3
      role: mera
      faces:
        - 4
        - 5
    - purpose: space critical check
      place: shanison-prime
      round: 2
      role: garette
      faces:
        - 6
        - 4
    - purpose: space critical check
      place: shanison-prime
      round: 3
      role: garette
      faces:
        - 6
        - 2
    - purpose: space critical check
      place: shanison-prime
      round: 3
      role: mera
      faces:
        - 5
        - 3
    - purpose: space critical event
      place: shanison-prime
      round: 2
      role: garette
      faces:
        - 2
        - 6
    - purpose: space critical event
      place: shanison-prime
      round: 2
      role: garette
      count: 1
      faces:
        - 3
        - 6
    - purpose: space critical event
      place: shanison-prime
      round: 3
      role: garette
      faces:
        - 6
        - 2
    - purpose: space critical event
      place: shanison-prime
      round: 3
      role: mera
      faces:
        - 1
        - 6
  opening:
    owners:
      "": kesor lorane-prime thalidai
      branara: yarami olstad kalano uloss-landing ilina uldale noredai wesara elar tamano branara winus tamor valeva anons-landing arena haruldale helash amedica delamfords-landing harium
      garette: port-belstad shanison-prime belus lorund fenfield fenica new-lanande port-karica luneth doron loressa merande belara halorora mirash new-quinina ulis kararos lanulton branos garette coren fenette terai-iv faldale rosia helium quinane solia kalovek paldale corais-landing fenora
      mera: orash valena anos jorburg analena dunimora narette rania yarburg new-quinette balande norund port-kesami orena perisessa ranfall yaranion falus-iv kalium mera balobion quiniliums-world olmont elheim shanette kaldale selund solande wesano balimande loron vorfield kirorande eros st-ulia garheim mirane new-thalina talov borulane garessa randale ishitos-world belis venium
      orca: lunen ashis olus salomar selar galholm galos oron-iv rosis selimek branund lanai rosium wesette calisito dunande mala palara
    ranks:
      "0": valena jorburg dunimora narette salomar selar galholm oron-iv rosis balande norund orena ranfall yaranion falus-iv kalium quiniliums-world branund lanai calisito mala palara shanette selund solande wesano loron vorfield kalano mirane new-thalina talov garessa randale noredai elar port-belstad venium lorund fenfield fenica new-lanande tamor anons-landing haruldale helash loressa halorora amedica lanulton branos coren fenette rosia quinane solia
      "2": olmont faldale
      "3": mera dunande branara garette
    industry:
      "1": dunande borulane branara
      "2": garette
      "3": mera
    holders:
      branara: 2428 2526 2527 2528 2529 2626 2627 2628 2629 2726 2727 2827
      garette: 2723 2724 2725 2822 2824 2825 2826 2923 2924 2925 2926 3023 3024 3025 3026 3124 3126
      mera: 2224 2225 2323 2324 2325 2421 2422 2423 2424 2425 2521 2522 2523 2525 2621 2622 2623 2624 2625 2722
      orca: 2226 2228 2326 2328 2329 2426 2427
    statuses:
      contested: "2723"
      "contested, blockaded": "2726"
    standings:
      branara:
        Worlds: 21
        Hexes: 12
        Income: 5.25
        Factories: 1
        Shipyards: 0
      garette:
        Worlds: 33
        Hexes: 18
        Income: 8.25
        Factories: 1
        Shipyards: 1
      mera:
        Worlds: 45
        Hexes: 21
        Income: 10.5
        Factories: 2
        Shipyards: 1
      orca:
        Worlds: 18
        Hexes: 7
        Income: 4.25
        Factories: 1
        Shipyards: 0
