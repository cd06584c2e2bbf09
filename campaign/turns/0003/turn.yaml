turn: 3
opened: "2026-12-30T06:49:02Z"
deadline: "2027-01-13T23:59:00Z"
commitments:
  open: aa51ecf98008ab9b7c3801534f0699d4fc9172be5b1ed85d6a1fce552a7bcb1b
  covert: 73dcbbcb42a6784610177c2b88c4967d3832e2ecd1cd662228fb2b7e5b063aec
result:
  resolved: "2026-12-30T06:49:04Z"
  engine: 0.1.0+7f1d43e77882
  open_seed: 9eaed310bac9c8431189ba6928884c56c1481390a0a4d92489f41dca50138b9a
  orders:
    branara:
      - file: 0-bot-20261230-064903-669621.yaml
        sha256: d1017eebf24a989456b514a5eed7bd03541cc90b4e9f9171a5f79b808c87c6df
        counted: true
    garette:
      - file: 0-bot-20261230-064903-681511.yaml
        sha256: cde48a7bfa3c975f47adf813c4060025f2585165f7d5398978145548db8f669c
        counted: true
    mera:
      - file: 0-bot-20261230-064903-688787.yaml
        sha256: bdf051ce81677bb99b6e5824eb5ba8527765424f8d367edb0d18f13ad7c90576
        counted: true
    orca:
      - file: 0-bot-20261230-064903-696089.yaml
        sha256: 3273a71792849605135f0c767ae2c081efdb5e739df4e8845e36e1590c0f363b
        counted: true
  changes:
    - site: olstad
      name: Olstad
      cell: "2526"
      before: branara
      after: orca
    - site: doron
      name: Doron
      cell: "2822"
      before: garette
      after: mera
    - site: lorane-prime
      name: Lorane Prime
      cell: "2928"
      after: branara
  standings:
    branara:
      Worlds: 21
      Hexes: 12
      Income: 5.25
      Factories: 1
      Shipyards: 0
    garette:
      Worlds: 31
      Hexes: 17
      Income: 8.25
      Factories: 1
      Shipyards: 1
    mera:
      Worlds: 48
      Hexes: 22
      Income: 11.25
      Factories: 2
      Shipyards: 1
    orca:
      Worlds: 19
      Hexes: 8
      Income: 4
      Factories: 1
      Shipyards: 0
  events:
    - kind: bombarded
      section: Battles
      text: "WarShips of Branara Hegemony bombard Luneth (2726), on a roll of 5 (2+3). The hex is terrorized for 5 turns."
      place: "2726"
      factions:
        - branara
        - garette
      data:
        world: Luneth
        by: branara
        roll:
          purpose: bombardment
          place: luneth
          round: 0
          role: branara
          count: 0
          sides: 6
          faces:
            - 2
            - 3
          forced: ~
          reason: ""
        turns: 5
        destroyed: []
        station: false
    - kind: world_taken
      section: Conquests
      text: Mera Empire takes the control world Doron (2822) from Garette Dominion.
      place: "2822"
      factions:
        - mera
        - garette
      data:
        world: Doron
        status: control world
        victor: mera
        loser: garette
        improvements: []
    - kind: world_taken
      section: Conquests
      text: Branara Hegemony takes the independent control world Lorane Prime (2928).
      place: "2928"
      factions:
        - branara
      data:
        world: Lorane Prime
        status: control world
        victor: branara
        loser: ~
        improvements: []
    - kind: world_taken
      section: Conquests
      text: Clan Ash Orca takes the control world Olstad (2526) from Branara Hegemony.
      place: "2526"
      factions:
        - orca
        - branara
      data:
        world: Olstad
        status: control world
        victor: orca
        loser: branara
        improvements: []
    - kind: battle
      section: Battles
      page: battle-2822
      title: Invasion of Doron
      text: Doron passed from Garette Dominion to Mera Empire after one ground battle.
      blocks:
        - text: "Mera Empire fought with 40.11 FP in eight units, led by the elite 1st Ranfall Uhlans. Garette Dominion countered with the green 10th Helium Armored Cavalry, 3 FP strong."
        - text: "Mera Empire set troops down. On the ground, Mera Empire mauled Garette Dominion. Mera Empire struck down the enemy commander and blunted the enemy's fire. The troops of Garette Dominion were annihilated. The losses included 10th Helium Armored Cavalry."
          rules:
            struck down the enemy commander: fgc.combat.crit-ground
            "blunted the enemy's fire": fgc.combat.crit-ground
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
              - "10.56"
              - "10.37"
            - - Mera Empire
              - 23rd Eros Fusiliers
              - medium mech regiment
              - regular
              - "10"
              - "9.81"
            - - Mera Empire
              - 3rd Kaldale Regulars
              - medium mech regiment
              - regular
              - "6.84"
              - "6.71"
            - - Mera Empire
              - 23rd Eros Aerospace Wing
              - aerospace wing
              - elite
              - "3.56"
              - "3.5"
            - - Mera Empire
              - 14th Shanette Aerospace Wing
              - aerospace wing
              - regular
              - "3.25"
              - "3.19"
            - - Mera Empire
              - 18th Dunimora Interceptors
              - aerospace wing
              - green
              - "2"
              - "1.96"
            - - Mera Empire
              - 21st Kaldale Strike Wing
              - aerospace wing
              - green
              - "2"
              - "1.96"
            - - Mera Empire
              - 16th St. Ulia Escort Group
              - jumpship flotilla
              - regular
              - "1.9"
              - "1.87"
            - - Garette Dominion
              - 10th Helium Armored Cavalry
              - armor regiment
              - green
              - "3"
              - destroyed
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
              - Mera Empire
              - "40.11"
              - 10 (6+4)
              - 60%
              - ""
              - "24"
              - "0.75"
              - ""
              - won
            - - "1"
              - ground
              - Garette Dominion
              - "3"
              - 6 (3+3)
              - 30%
              - −5%
              - "0.75"
              - "3"
              - ""
              - wiped out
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
            - - "Critical check, round 1"
              - Mera Empire
              - 10 (5+5)
              - "5 (1+4): −1 to enemy rolls; 10 (5+5): −5% taken"
            - - Salvage
              - ""
              - 3 (2+1) +15 for an invasion
              - 18%
          rules:
            Critical check: fgc.combat.crit-check
            Salvage: fgc.combat.salvage
            for an invasion: fgc.combat.salvage
        - heading: Losses and salvage
        - text: "Mera Empire lost 0.74 FP and Garette Dominion 3 FP. The 3.75 FP of wreckage yielded 0.75 RP of salvage, all of it for Mera Empire."
          rules:
            salvage: fgc.combat.salvage
        - heading: Outcome
        - text: Doron now belongs to Mera Empire.
      place: "2822"
      factions:
        - mera
        - garette
      tally:
        attackers:
          - mera
        victors:
          - mera
        size: 43.11
      data:
        action: invasion
        world: Doron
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
                before: 10.56
                after: 10.37
              - faction: mera
                name: 23rd Eros Fusiliers
                type: medium mech regiment
                skill: regular
                before: 10
                after: 9.81
              - faction: mera
                name: 3rd Kaldale Regulars
                type: medium mech regiment
                skill: regular
                before: 6.84
                after: 6.71
              - faction: mera
                name: 23rd Eros Aerospace Wing
                type: aerospace wing
                skill: elite
                before: 3.56
                after: 3.5
              - faction: mera
                name: 14th Shanette Aerospace Wing
                type: aerospace wing
                skill: regular
                before: 3.25
                after: 3.19
              - faction: mera
                name: 18th Dunimora Interceptors
                type: aerospace wing
                skill: green
                before: 2
                after: 1.96
              - faction: mera
                name: 21st Kaldale Strike Wing
                type: aerospace wing
                skill: green
                before: 2
                after: 1.96
              - faction: mera
                name: 16th St. Ulia Escort Group
                type: jumpship flotilla
                skill: regular
                before: 1.9
                after: 1.87
            lost: 0.74
            result: won
          - factions:
              - garette
            attacking: false
            units:
              - faction: garette
                name: 10th Helium Armored Cavalry
                type: armor regiment
                skill: green
                before: 3
                after: 0
            lost: 3
            result: ~
        exchanges:
          - round: 1
            arena: ground
            volleys:
              - role: mera
                fp: 40.11
                held_back: 0
                roll:
                  purpose: ground combat
                  place: doron
                  round: 1
                  role: mera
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
                target: garette
                checks:
                  - roll:
                      purpose: ground critical check
                      place: doron
                      round: 1
                      role: mera
                      count: 0
                      sides: 6
                      faces:
                        - 5
                        - 5
                      forced: ~
                      reason: ""
                    against: garette
                    blunder: false
                    events:
                      - roll:
                          purpose: ground critical event
                          place: doron
                          round: 1
                          role: mera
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
                      - roll:
                          purpose: ground critical event
                          place: doron
                          round: 1
                          role: mera
                          count: 1
                          sides: 6
                          faces:
                            - 5
                            - 5
                          forced: ~
                          reason: ""
                        effect:
                          dealt: 0
                          spared: 5
                          own_rolls: 0
                          enemy_rolls: 0
                          capture: 0
                          feat: ~
                        no_ship: false
                    forced_retreat: false
                change_to:
                  garette: 0
                dealt_to:
                  garette: 24
                dealt: 24
                taken: 0.75
                lost: 0.75
                captured_by: {}
                recovered: 0
                destroyed: false
                disrupted: false
                routed: false
              - role: garette
                fp: 3
                held_back: 0
                roll:
                  purpose: ground combat
                  place: doron
                  round: 1
                  role: garette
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
                target: mera
                checks: []
                change_to:
                  mera: -5
                dealt_to:
                  mera: 0.75
                dealt: 0.75
                taken: 24
                lost: 3
                captured_by: {}
                recovered: 0
                destroyed: true
                disrupted: false
                routed: false
            winner: mera
            played: false
            tied: false
        notes:
          - round: 1
            after: 0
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
        ground_battles: 1
        battles_needed: 3
        raid: ~
        rounding_step: 0.25
        salvage:
          pool: 3.75
          roll:
            purpose: salvage
            place: doron
            round: 1
            role: ""
            count: 0
            sides: 6
            faces:
              - 2
              - 1
            forced: ~
            reason: ""
          played: 0
          percent: 18
          amount: 0.75
          raider_roll: ~
          raider_modifier: 0
          raider_percent: 0
          shares:
            mera: 0.75
        captures: {}
        result: won
        conqueror: mera
        aims: []
        prize: ""
    - kind: battle
      section: Battles
      page: battle-2928
      title: Invasion of Lorane Prime
      text: Branara Hegemony took the independent world of Lorane Prime unopposed.
      blocks:
        - text: The troops of Branara Hegemony landed.
        - heading: Outcome
        - text: Lorane Prime now flies the flag of Branara Hegemony.
      place: "2928"
      factions:
        - branara
      tally:
        attackers:
          - branara
        victors:
          - branara
      data:
        action: invasion
        world: Lorane Prime
        owner: ~
        resumed: false
        forces:
          - factions:
              - branara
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
              - branara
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
        conqueror: branara
        aims: []
        prize: ""
    - kind: battle
      section: Battles
      page: battle-2526
      title: Invasion of Olstad
      text: Clan Ash Orca seized Olstad from Branara Hegemony after one ground battle.
      blocks:
        - text: "Clan Ash Orca sent in four units totalling 47.65 FP, with the veteran 10th Lanai Assault Cluster at their head. Branara Hegemony defended with 15th Amedica Aerospace Wing and 3rd Amedica Militia, 9.06 FP in all."
        - text: "The space forces of Branara Hegemony barred the way to the surface. When the space forces closed, Clan Ash Orca narrowly beat Branara Hegemony. Branara Hegemony blunted the enemy's fire and cut off an enemy detachment. Clan Ash Orca lost 1.07 FP as captives. The interdiction by Branara Hegemony was broken."
          rules:
            barred the way to the surface: fgc.order.defensive-interdiction
            "blunted the enemy's fire": fgc.combat.crit-aero
            cut off an enemy detachment: fgc.combat.crit-aero
        - text: "When the fight in space resumed, Clan Ash Orca kept the upper hand. The space forces of Branara Hegemony were annihilated. Clan Ash Orca set troops down. On the ground, Clan Ash Orca hammered Branara Hegemony. The troops of Branara Hegemony were annihilated."
        - text: The losses included 15th Amedica Aerospace Wing and 3rd Amedica Militia.
        - heading: Forces
        - table:
            - - Faction
              - Unit
              - Type
              - Skill
              - FP before
              - FP after
            - - Clan Ash Orca
              - 10th Lanai Assault Cluster
              - assault cluster
              - veteran
              - "18.13"
              - "17.34"
            - - Clan Ash Orca
              - 21st Galholm Keshik
              - assault cluster
              - veteran
              - "16.3"
              - "15.59"
            - - Clan Ash Orca
              - 15th Rosis Wing Cluster
              - aerospace cluster
              - regular
              - "7.11"
              - "4.75"
            - - Clan Ash Orca
              - Memory of Olus Survivors
              - flotilla survivors
              - veteran
              - "6.11"
              - "3.9"
            - - Branara Hegemony
              - 15th Amedica Aerospace Wing
              - aerospace wing
              - regular
              - "5"
              - destroyed
            - - Branara Hegemony
              - 3rd Amedica Militia
              - militia regiment
              - veteran
              - "4.06"
              - destroyed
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
              - Clan Ash Orca
              - "13.22"
              - 5 (1+4)
              - 25%
              - −10%
              - "3"
              - "2.5"
              - "1.07"
              - "0.25"
              - won
            - - "1"
              - space
              - Branara Hegemony
              - "5"
              - 8 (3+5)
              - 50%
              - ""
              - "2.5"
              - "3"
              - ""
              - "0.25"
              - ""
            - - "2"
              - space
              - Clan Ash Orca
              - "9.9"
              - 7 (1+6)
              - 40%
              - ""
              - "4"
              - "1.25"
              - ""
              - ""
              - won
            - - "2"
              - space
              - Branara Hegemony
              - "2.25"
              - 10 (5+5)
              - 60%
              - ""
              - "1.25"
              - "2.25"
              - ""
              - ""
              - wiped out
            - - "2"
              - ground
              - Clan Ash Orca
              - "34.43"
              - 6 (5+1)
              - 30%
              - ""
              - "10.25"
              - "1.5"
              - ""
              - ""
              - won
            - - "2"
              - ground
              - Branara Hegemony
              - "4.06"
              - 7 (6+1)
              - 40%
              - ""
              - "1.5"
              - "4.06"
              - ""
              - ""
              - wiped out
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
            - - "Critical check, round 1"
              - Branara Hegemony
              - 10 (6+4)
              - "2 (1+1): −10% taken; 8 (2+6): 10% captured"
            - - "Critical check, round 2"
              - Branara Hegemony
              - 7 (5+2)
              - nothing
            - - Salvage
              - ""
              - 4 (1+3) +15 for an invasion
              - 19%
          rules:
            Critical check: fgc.combat.crit-check
            Salvage: fgc.combat.salvage
            for an invasion: fgc.combat.salvage
        - heading: Losses and salvage
        - text: "Clan Ash Orca lost 6.07 FP and Branara Hegemony 9.06 FP. The 14.56 FP of wreckage yielded 2.75 RP of salvage, all of it for Clan Ash Orca. Captured equipment earned Branara Hegemony 1.07 RP."
          rules:
            salvage: fgc.combat.salvage
        - heading: Outcome
        - text: Olstad has fallen to Clan Ash Orca.
      place: "2526"
      factions:
        - orca
        - branara
      tally:
        attackers:
          - orca
        victors:
          - orca
        size: 56.71
      data:
        action: invasion
        world: Olstad
        owner: branara
        resumed: false
        forces:
          - factions:
              - orca
            attacking: true
            units:
              - faction: orca
                name: 10th Lanai Assault Cluster
                type: assault cluster
                skill: veteran
                before: 18.13
                after: 17.34
              - faction: orca
                name: 21st Galholm Keshik
                type: assault cluster
                skill: veteran
                before: 16.3
                after: 15.59
              - faction: orca
                name: 15th Rosis Wing Cluster
                type: aerospace cluster
                skill: regular
                before: 7.11
                after: 4.75
              - faction: orca
                name: Memory of Olus Survivors
                type: flotilla survivors
                skill: veteran
                before: 6.11
                after: 3.9
            lost: 6.07
            result: won
          - factions:
              - branara
            attacking: false
            units:
              - faction: branara
                name: 15th Amedica Aerospace Wing
                type: aerospace wing
                skill: regular
                before: 5
                after: 0
              - faction: branara
                name: 3rd Amedica Militia
                type: militia regiment
                skill: veteran
                before: 4.06
                after: 0
            lost: 9.06
            result: ~
        exchanges:
          - round: 1
            arena: space
            volleys:
              - role: orca
                fp: 13.22
                held_back: 0
                roll:
                  purpose: space combat
                  place: olstad
                  round: 1
                  role: orca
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
                target: branara
                checks: []
                change_to:
                  branara: -10
                dealt_to:
                  branara: 3
                dealt: 3
                taken: 2.5
                lost: 2.5
                captured_by:
                  branara: 1.07
                recovered: 0.25
                destroyed: false
                disrupted: false
                routed: false
              - role: branara
                fp: 5
                held_back: 0
                roll:
                  purpose: space combat
                  place: olstad
                  round: 1
                  role: branara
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
                target: orca
                checks:
                  - roll:
                      purpose: space critical check
                      place: olstad
                      round: 1
                      role: branara
                      count: 0
                      sides: 6
                      faces:
                        - 6
                        - 4
                      forced: ~
                      reason: ""
                    against: orca
                    blunder: false
                    events:
                      - roll:
                          purpose: space critical event
                          place: olstad
                          round: 1
                          role: branara
                          count: 0
                          sides: 6
                          faces:
                            - 1
                            - 1
                          forced: ~
                          reason: ""
                        effect:
                          dealt: 0
                          spared: 10
                          own_rolls: 0
                          enemy_rolls: 0
                          capture: 0
                          feat: ~
                        no_ship: false
                      - roll:
                          purpose: space critical event
                          place: olstad
                          round: 1
                          role: branara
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
                  orca: 0
                dealt_to:
                  orca: 2.5
                dealt: 2.5
                taken: 3
                lost: 3
                captured_by: {}
                recovered: 0.25
                destroyed: false
                disrupted: false
                routed: false
            winner: orca
            played: false
            tied: false
          - round: 2
            arena: space
            volleys:
              - role: orca
                fp: 9.9
                held_back: 0
                roll:
                  purpose: space combat
                  place: olstad
                  round: 2
                  role: orca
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
                target: branara
                checks: []
                change_to:
                  branara: 0
                dealt_to:
                  branara: 4
                dealt: 4
                taken: 1.25
                lost: 1.25
                captured_by: {}
                recovered: 0
                destroyed: false
                disrupted: false
                routed: false
              - role: branara
                fp: 2.25
                held_back: 0
                roll:
                  purpose: space combat
                  place: olstad
                  round: 2
                  role: branara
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
                target: orca
                checks:
                  - roll:
                      purpose: space critical check
                      place: olstad
                      round: 2
                      role: branara
                      count: 0
                      sides: 6
                      faces:
                        - 5
                        - 2
                      forced: ~
                      reason: ""
                    against: orca
                    blunder: false
                    events: []
                    forced_retreat: false
                change_to:
                  orca: 0
                dealt_to:
                  orca: 1.25
                dealt: 1.25
                taken: 4
                lost: 2.25
                captured_by: {}
                recovered: 0
                destroyed: true
                disrupted: false
                routed: false
            winner: orca
            played: false
            tied: false
          - round: 2
            arena: ground
            volleys:
              - role: orca
                fp: 34.43
                held_back: 0
                roll:
                  purpose: ground combat
                  place: olstad
                  round: 2
                  role: orca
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
                target: branara
                checks: []
                change_to:
                  branara: 0
                dealt_to:
                  branara: 10.25
                dealt: 10.25
                taken: 1.5
                lost: 1.5
                captured_by: {}
                recovered: 0
                destroyed: false
                disrupted: false
                routed: false
              - role: branara
                fp: 4.06
                held_back: 0
                roll:
                  purpose: ground combat
                  place: olstad
                  round: 2
                  role: branara
                  count: 0
                  sides: 6
                  faces:
                    - 6
                    - 1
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
                  orca: 1.5
                dealt: 1.5
                taken: 10.25
                lost: 4.06
                captured_by: {}
                recovered: 0
                destroyed: true
                disrupted: false
                routed: false
            winner: orca
            played: false
            tied: false
        notes:
          - round: 1
            after: 0
            what: interdicts
            factions:
              - branara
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
              - branara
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
              - orca
            name: ""
            roll: ~
            modifier: 0
            fp: ~
            escort_fp: ~
            why: ~
            percent: 0
            turns: ~
        ground_battles: 1
        battles_needed: 3
        raid: ~
        rounding_step: 0.25
        salvage:
          pool: 14.56
          roll:
            purpose: salvage
            place: olstad
            round: 2
            role: ""
            count: 0
            sides: 6
            faces:
              - 1
              - 3
            forced: ~
            reason: ""
          played: 0
          percent: 19
          amount: 2.75
          raider_roll: ~
          raider_modifier: 0
          raider_percent: 0
          shares:
            orca: 2.75
        captures:
          branara: 1.07
        result: won
        conqueror: orca
        aims: []
        prize: ""
    - kind: battle
      section: Battles
      page: battle-2726
      title: Invasion of Valeva
      text: Garette Dominion failed to take Valeva from Branara Hegemony after three ground battles.
      blocks:
        - text: "Garette Dominion fielded the green 3rd New Lanande Regulars alone, at 7.4 FP. Branara Hegemony countered with a single unit, the elite 20th Kalano Lancers (11.25 FP)."
        - text: "Garette Dominion made planetfall. On the surface, Branara Hegemony came out ahead. Garette Dominion put up a stout defence. Branara Hegemony cut off an enemy detachment. Garette Dominion lost 0.28 FP as captives. The troops of Branara Hegemony were left reeling."
          rules:
            put up a stout defence: fgc.combat.crit-ground
            cut off an enemy detachment: fgc.combat.crit-ground
        - text: "When the armies met again, Branara Hegemony won again."
        - text: "As the ground war went on, Branara Hegemony won yet again. Branara Hegemony pressed home a daring attack, put up a stout defence and put up a stout defence. The troops of Garette Dominion were annihilated."
          rules:
            pressed home a daring attack: fgc.combat.crit-ground
            put up a stout defence: fgc.combat.crit-ground
        - text: The losses included 3rd New Lanande Regulars.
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
              - destroyed
            - - Branara Hegemony
              - 20th Kalano Lancers
              - medium mech regiment
              - elite
              - "11.25"
              - "5.87"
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
              - ground
              - Garette Dominion
              - "7.4"
              - 11 (5+6)
              - 65%
              - ""
              - "4.75"
              - "6"
              - "0.28"
              - "0.6"
              - ""
            - - "1"
              - ground
              - Branara Hegemony
              - "11.25"
              - 9 (3+6)
              - 55%
              - −5%
              - "6"
              - "4.75"
              - ""
              - "0.37"
              - "won, disrupted"
            - - "2"
              - ground
              - Garette Dominion
              - "1.72"
              - 7 (2+5)
              - 40%
              - ""
              - "0.75"
              - "1"
              - ""
              - "0.2"
              - ""
            - - "2"
              - ground
              - Branara Hegemony
              - "6.87"
              - 3 (2+1)
              - 15%
              - ""
              - "1"
              - "0.75"
              - ""
              - ""
              - won
            - - "3"
              - ground
              - Garette Dominion
              - "0.92"
              - 8 (5+3)
              - 50%
              - −35%
              - "0.25"
              - "0.92"
              - ""
              - ""
              - wiped out
            - - "3"
              - ground
              - Branara Hegemony
              - "6.12"
              - 10 (5+5)
              - 60%
              - +10%
              - "4"
              - "0.25"
              - ""
              - ""
              - won
          rules:
            FP: fgc.combat.commit
            Share: fgc.combat.simple
            Events: fgc.combat.crit-check
            Captured: fgc.combat.crit-ground
            Recovered: fgc.combat.damage-control
            disrupted: fgc.combat.disrupt-rout
        - table:
            - - Rolled for
              - Side
              - Roll
              - Result
            - - "Critical check, round 1"
              - Garette Dominion
              - 8 (4+4)
              - "10 (5+5): −5% taken"
            - - "Critical check, round 1"
              - Branara Hegemony
              - 9 (4+5)
              - "9 (3+6): 20% captured"
            - - "Critical check, round 2"
              - Garette Dominion
              - 6 (2+4)
              - nothing
            - - "Critical check, round 3"
              - Garette Dominion
              - 5 (3+2)
              - nothing
            - - "Critical check, round 3"
              - Branara Hegemony
              - 12 (6+6)
              - "6 (2+4): +10% dealt, −15% taken; 3 (2+1): −15% taken; 10 (4+6): −5% taken"
            - - Salvage
              - ""
              - 6 (5+1) +15 for an invasion
              - 21%
          rules:
            Critical check: fgc.combat.crit-check
            Salvage: fgc.combat.salvage
            for an invasion: fgc.combat.salvage
        - heading: Losses and salvage
        - text: "Garette Dominion lost 7.4 FP and Branara Hegemony 5.38 FP. The 13.67 FP of wreckage yielded 2.75 RP of salvage, all of it for Branara Hegemony. Captured equipment earned Branara Hegemony 0.28 RP."
          rules:
            salvage: fgc.combat.salvage
        - heading: Outcome
        - text: Valeva stays with Branara Hegemony.
      place: "2726"
      factions:
        - garette
        - branara
      tally:
        attackers:
          - garette
        victors:
          - branara
        size: 18.65
      data:
        action: invasion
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
                after: 0
            lost: 7.4
            result: lost
          - factions:
              - branara
            attacking: false
            units:
              - faction: branara
                name: 20th Kalano Lancers
                type: medium mech regiment
                skill: elite
                before: 11.25
                after: 5.87
            lost: 5.38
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
                  place: valeva
                  round: 1
                  role: garette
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
                target: branara
                checks:
                  - roll:
                      purpose: ground critical check
                      place: valeva
                      round: 1
                      role: garette
                      count: 0
                      sides: 6
                      faces:
                        - 4
                        - 4
                      forced: ~
                      reason: ""
                    against: branara
                    blunder: false
                    events:
                      - roll:
                          purpose: ground critical event
                          place: valeva
                          round: 1
                          role: garette
                          count: 0
                          sides: 6
                          faces:
                            - 5
                            - 5
                          forced: ~
                          reason: ""
                        effect:
                          dealt: 0
                          spared: 5
                          own_rolls: 0
                          enemy_rolls: 0
                          capture: 0
                          feat: ~
                        no_ship: false
                    forced_retreat: false
                change_to:
                  branara: 0
                dealt_to:
                  branara: 4.75
                dealt: 4.75
                taken: 6
                lost: 6
                captured_by:
                  branara: 0.28
                recovered: 0.6
                destroyed: false
                disrupted: false
                routed: false
              - role: branara
                fp: 11.25
                held_back: 0
                roll:
                  purpose: ground combat
                  place: valeva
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
                target: garette
                checks:
                  - roll:
                      purpose: ground critical check
                      place: valeva
                      round: 1
                      role: branara
                      count: 0
                      sides: 6
                      faces:
                        - 4
                        - 5
                      forced: ~
                      reason: ""
                    against: garette
                    blunder: false
                    events:
                      - roll:
                          purpose: ground critical event
                          place: valeva
                          round: 1
                          role: branara
                          count: 0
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
                  garette: -5
                dealt_to:
                  garette: 6
                dealt: 6
                taken: 4.75
                lost: 4.75
                captured_by: {}
                recovered: 0.37
                destroyed: false
                disrupted: true
                routed: false
            winner: branara
            played: false
            tied: false
          - round: 2
            arena: ground
            volleys:
              - role: garette
                fp: 1.72
                held_back: 0
                roll:
                  purpose: ground combat
                  place: valeva
                  round: 2
                  role: garette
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
                target: branara
                checks:
                  - roll:
                      purpose: ground critical check
                      place: valeva
                      round: 2
                      role: garette
                      count: 0
                      sides: 6
                      faces:
                        - 2
                        - 4
                      forced: ~
                      reason: ""
                    against: branara
                    blunder: true
                    events: []
                    forced_retreat: false
                change_to:
                  branara: 0
                dealt_to:
                  branara: 0.75
                dealt: 0.75
                taken: 1
                lost: 1
                captured_by: {}
                recovered: 0.2
                destroyed: false
                disrupted: false
                routed: false
              - role: branara
                fp: 6.87
                held_back: 0
                roll:
                  purpose: ground combat
                  place: valeva
                  round: 2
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
                  garette: 0
                dealt_to:
                  garette: 1
                dealt: 1
                taken: 0.75
                lost: 0.75
                captured_by: {}
                recovered: 0
                destroyed: false
                disrupted: false
                routed: false
            winner: branara
            played: false
            tied: false
          - round: 3
            arena: ground
            volleys:
              - role: garette
                fp: 0.92
                held_back: 0
                roll:
                  purpose: ground combat
                  place: valeva
                  round: 3
                  role: garette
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
                target: branara
                checks:
                  - roll:
                      purpose: ground critical check
                      place: valeva
                      round: 3
                      role: garette
                      count: 0
                      sides: 6
                      faces:
                        - 3
                        - 2
                      forced: ~
                      reason: ""
                    against: branara
                    blunder: false
                    events: []
                    forced_retreat: false
                change_to:
                  branara: -35
                dealt_to:
                  branara: 0.25
                dealt: 0.25
                taken: 4
                lost: 0.92
                captured_by: {}
                recovered: 0
                destroyed: true
                disrupted: false
                routed: false
              - role: branara
                fp: 6.12
                held_back: 0
                roll:
                  purpose: ground combat
                  place: valeva
                  round: 3
                  role: branara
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
                target: garette
                checks:
                  - roll:
                      purpose: ground critical check
                      place: valeva
                      round: 3
                      role: branara
                      count: 0
                      sides: 6
                      faces:
                        - 6
                        - 6
                      forced: ~
                      reason: ""
                    against: garette
                    blunder: false
                    events:
                      - roll:
                          purpose: ground critical event
                          place: valeva
                          round: 3
                          role: branara
                          count: 0
                          sides: 6
                          faces:
                            - 2
                            - 4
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
                          place: valeva
                          round: 3
                          role: branara
                          count: 1
                          sides: 6
                          faces:
                            - 2
                            - 1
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
                          place: valeva
                          round: 3
                          role: branara
                          count: 2
                          sides: 6
                          faces:
                            - 4
                            - 6
                          forced: ~
                          reason: ""
                        effect:
                          dealt: 0
                          spared: 5
                          own_rolls: 0
                          enemy_rolls: 0
                          capture: 0
                          feat: ~
                        no_ship: false
                    forced_retreat: false
                change_to:
                  garette: 10
                dealt_to:
                  garette: 4
                dealt: 4
                taken: 0.25
                lost: 0.25
                captured_by: {}
                recovered: 0
                destroyed: false
                disrupted: false
                routed: false
            winner: branara
            played: false
            tied: false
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
        ground_battles: 3
        battles_needed: 3
        raid: ~
        rounding_step: 0.25
        salvage:
          pool: 13.67
          roll:
            purpose: salvage
            place: valeva
            round: 3
            role: ""
            count: 0
            sides: 6
            faces:
              - 5
              - 1
            forced: ~
            reason: ""
          played: 0
          percent: 21
          amount: 2.75
          raider_roll: ~
          raider_modifier: 0
          raider_percent: 0
          shares:
            branara: 2.75
        captures:
          branara: 0.28
        result: lost
        conqueror: ~
        aims: []
        prize: ""
    - kind: battle
      section: Battles
      page: battle-2726-2
      title: Naval battle over Luneth
      text: Garette Dominion threw back an attack by Branara Hegemony over Luneth.
      blocks:
        - text: "The attackers had brought WarShips to bombard a world. Branara Hegemony fought with a single unit, the elite Sword of Delamford's Landing (50.25 FP). Garette Dominion countered with the veteran Memory of Helium and 13th New Lanande Interceptors, 45.81 FP in all."
          rules:
            bombard: fgc.order.general-bombardment
        - text: "When the space forces closed, Garette Dominion gained the upper hand."
        - text: "For Garette Dominion, Memory of Helium suffered worst, losing 12.47 of 41.88 FP."
        - heading: Forces
        - table:
            - - Faction
              - Unit
              - Type
              - Skill
              - FP before
              - FP after
            - - Branara Hegemony
              - "Sword of Delamford's Landing"
              - cruiser
              - elite
              - "50.25"
              - "27.63"
            - - Garette Dominion
              - Memory of Helium
              - cruiser
              - veteran
              - "41.88"
              - "29.41"
            - - Garette Dominion
              - 13th New Lanande Interceptors
              - aerospace wing
              - green
              - "3.93"
              - "2.84"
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
              - space
              - Branara Hegemony
              - "50.25"
              - 6 (1+5)
              - 30%
              - ""
              - "15"
              - "25.25"
              - "2.62"
              - ""
            - - "1"
              - space
              - Garette Dominion
              - "45.81"
              - 9 (3+6)
              - 55%
              - ""
              - "25.25"
              - "15"
              - "1.45"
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
            - - Critical check
              - Garette Dominion
              - 5 (2+3)
              - nothing
            - - Survival
              - Garette Dominion
              - 8 (4+4)
              - "escorts first, leaving 28.16 FP of ship and 0 of escorts"
            - - Survival
              - Branara Hegemony
              - 7 (2+5)
              - "escorts first, leaving 25.01 FP of ship and 0 of escorts"
            - - Salvage
              - ""
              - 4 (3+1) +10 for a battle
              - 14%
          rules:
            Critical check: fgc.combat.crit-check
            Survival: fgc.naval.survival
            Salvage: fgc.combat.salvage
            for a battle: fgc.combat.salvage
        - heading: Losses and salvage
        - text: "Branara Hegemony lost 22.62 FP and Garette Dominion 13.56 FP. The 40.25 FP of wreckage yielded 5.75 RP of salvage, all of it for Garette Dominion."
          rules:
            salvage: fgc.combat.salvage
        - heading: Outcome
        - text: Victory went to Garette Dominion.
      place: "2726"
      factions:
        - branara
        - garette
      tally:
        attackers:
          - branara
        victors:
          - garette
        size: 96.06
      data:
        action: naval battle
        world: Luneth
        owner: ~
        resumed: false
        forces:
          - factions:
              - branara
            attacking: true
            units:
              - faction: branara
                name: "Sword of Delamford's Landing"
                type: cruiser
                skill: elite
                before: 50.25
                after: 27.63
            lost: 22.62
            result: lost
          - factions:
              - garette
            attacking: false
            units:
              - faction: garette
                name: Memory of Helium
                type: cruiser
                skill: veteran
                before: 41.88
                after: 29.41
              - faction: garette
                name: 13th New Lanande Interceptors
                type: aerospace wing
                skill: green
                before: 3.93
                after: 2.84
            lost: 13.56
            result: ~
        exchanges:
          - round: 1
            arena: space
            volleys:
              - role: branara
                fp: 50.25
                held_back: 0
                roll:
                  purpose: space combat
                  place: 2726/space
                  round: 1
                  role: branara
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
                target: garette
                checks: []
                change_to:
                  garette: 0
                dealt_to:
                  garette: 15
                dealt: 15
                taken: 25.25
                lost: 25.25
                captured_by: {}
                recovered: 2.62
                destroyed: false
                disrupted: false
                routed: false
              - role: garette
                fp: 45.81
                held_back: 0
                roll:
                  purpose: space combat
                  place: 2726/space
                  round: 1
                  role: garette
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
                target: branara
                checks:
                  - roll:
                      purpose: space critical check
                      place: 2726/space
                      round: 1
                      role: garette
                      count: 0
                      sides: 6
                      faces:
                        - 2
                        - 3
                      forced: ~
                      reason: ""
                    against: branara
                    blunder: false
                    events: []
                    forced_retreat: false
                change_to:
                  branara: 0
                dealt_to:
                  branara: 25.25
                dealt: 25.25
                taken: 15
                lost: 15
                captured_by: {}
                recovered: 1.45
                destroyed: false
                disrupted: false
                routed: false
            winner: garette
            played: false
            tied: false
        notes:
          - round: 1
            after: 1
            what: hull screened
            factions:
              - garette
            name: Memory of Helium
            roll:
              purpose: warship survival
              place: 2726/space
              round: 1
              role: garette
              count: 0
              sides: 6
              faces:
                - 4
                - 4
              forced: ~
              reason: ""
            modifier: 0
            fp: 28.16
            escort_fp: 0
            why: ~
            percent: 0
            turns: ~
          - round: 1
            after: 1
            what: hull screened
            factions:
              - branara
            name: "Sword of Delamford's Landing"
            roll:
              purpose: warship survival
              place: 2726/space
              round: 1
              role: branara
              count: 0
              sides: 6
              faces:
                - 2
                - 5
              forced: ~
              reason: ""
            modifier: 0
            fp: 25.01
            escort_fp: 0
            why: ~
            percent: 0
            turns: ~
        ground_battles: 0
        battles_needed: 3
        raid: ~
        rounding_step: 0.25
        salvage:
          pool: 40.25
          roll:
            purpose: salvage
            place: 2726/space
            round: 1
            role: ""
            count: 0
            sides: 6
            faces:
              - 3
              - 1
            forced: ~
            reason: ""
          played: 0
          percent: 14
          amount: 5.75
          raider_roll: ~
          raider_modifier: 0
          raider_percent: 0
          shares:
            garette: 5.75
        captures: {}
        result: lost
        conqueror: ~
        aims:
          - bombardment
        prize: ""
    - kind: battle
      section: Battles
      page: battle-2625
      title: Raid on Borulane
      text: Mera Empire drove raiders from Garette Dominion off Borulane.
      blocks:
        - text: "The target was the military factory. Garette Dominion went in with a single unit, 6th Loressa Armor (5.25 FP). No one saw the raid coming, but 2.5 FP mustered in time."
        - text: "When the troops met, Mera Empire gained the upper hand. The troops of Garette Dominion were routed."
        - heading: Forces
        - table:
            - - Faction
              - Unit
              - Type
              - Skill
              - FP before
              - FP after
            - - Garette Dominion
              - 6th Loressa Armor
              - armor regiment
              - regular
              - "5.25"
              - "3.75"
            - - Mera Empire
              - "The garrison's muster"
              - ""
              - ""
              - "2.5"
              - "1.5"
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
              - Garette Dominion
              - "5.25"
              - 5 (1+4)
              - 25%
              - ""
              - "1.25"
              - "1.75"
              - "0.25"
              - routed
            - - "1"
              - ground
              - Mera Empire
              - "2.5"
              - 12 (6+6)
              - 70%
              - ""
              - "1.75"
              - "1.25"
              - "0.25"
              - won
          rules:
            FP: fgc.combat.commit
            Share: fgc.combat.simple
            Events: fgc.combat.crit-check
            Recovered: fgc.combat.damage-control
            routed: fgc.combat.disrupt-rout
        - table:
            - - Rolled for
              - Side
              - Roll
              - Result
            - - Air defence
              - Garette Dominion
              - 9 (3+6)
              - unseen
            - - Muster
              - Mera Empire
              - 10 (5+5)
              - "up to 120% of the raid's FP"
            - - Critical check
              - Mera Empire
              - 7 (6+1)
              - nothing
            - - Salvage
              - ""
              - 4 (2+2) +5 for a raid
              - 9%
            - - "Raiders' share"
              - Garette Dominion
              - 4 (2+2)
              - 30%
          rules:
            Air defence: fgc.combat.raid
            Muster: fgc.combat.raid-defence
            Critical check: fgc.combat.crit-check
            Salvage: fgc.combat.salvage
            for a raid: fgc.combat.salvage
            "Raiders' share": fgc.combat.raid-salvage
        - heading: Losses and salvage
        - text: "Garette Dominion lost 1.5 FP and Mera Empire 1 FP. The 3 FP of wreckage yielded 0.25 RP of salvage, all of it for Mera Empire."
          rules:
            salvage: fgc.combat.salvage
        - heading: Outcome
        - text: The objective was never reached.
      place: "2625"
      factions:
        - garette
        - mera
      tally:
        attackers:
          - garette
        victors:
          - mera
        size: 7.75
      data:
        action: raid
        world: Borulane
        owner: mera
        resumed: false
        forces:
          - factions:
              - garette
            attacking: true
            units:
              - faction: garette
                name: 6th Loressa Armor
                type: armor regiment
                skill: regular
                before: 5.25
                after: 3.75
            lost: 1.5
            result: lost
          - factions:
              - mera
            attacking: false
            units: []
            lost: 1
            result: ~
        exchanges:
          - round: 1
            arena: ground
            volleys:
              - role: garette
                fp: 5.25
                held_back: 0
                roll:
                  purpose: ground combat
                  place: borulane/raid/garette
                  round: 1
                  role: garette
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
                target: mera
                checks: []
                change_to:
                  mera: 0
                dealt_to:
                  mera: 1.25
                dealt: 1.25
                taken: 1.75
                lost: 1.75
                captured_by: {}
                recovered: 0.25
                destroyed: false
                disrupted: false
                routed: true
              - role: mera
                fp: 2.5
                held_back: 0
                roll:
                  purpose: ground combat
                  place: borulane/raid/garette
                  round: 1
                  role: mera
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
                target: garette
                checks:
                  - roll:
                      purpose: ground critical check
                      place: borulane/raid/garette
                      round: 1
                      role: mera
                      count: 0
                      sides: 6
                      faces:
                        - 6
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
                  garette: 1.75
                dealt: 1.75
                taken: 1.25
                lost: 1.25
                captured_by: {}
                recovered: 0.25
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
          objective: destroy
          facility: military factory
          entry: open
          transit:
            purpose: raid transit
            place: borulane/raid/garette
            round: 1
            role: garette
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
            place: borulane/raid/garette
            round: 1
            role: garette
            count: 0
            sides: 6
            faces:
              - 5
              - 5
            forced: ~
            reason: ""
          muster_modifier: 0
          muster_percent: 120
          mustered: 2.5
          intercepted: false
          loot: 0
          demolition: ~
          destroyed: false
        rounding_step: 0.25
        salvage:
          pool: 3
          roll:
            purpose: salvage
            place: borulane/raid/garette
            round: 1
            role: ""
            count: 0
            sides: 6
            faces:
              - 2
              - 2
            forced: ~
            reason: ""
          played: 0
          percent: 9
          amount: 0.25
          raider_roll:
            purpose: raid salvage
            place: borulane/raid/garette
            round: 1
            role: garette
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
            garette: 0
            mera: 0.25
        captures: {}
        result: lost
        conqueror: ~
        aims: []
        prize: ""
    - kind: battle
      section: Battles
      page: battle-2725
      title: Raid on Port Karica
      text: "Mera Empire sent raiders against the Garette Dominion world of Port Karica, but the defenders held."
      blocks:
        - text: "The raiders had come to scout the system. Mera Empire went in with a single unit, 37th Borulane Heavy Mechs (3.75 FP). The approach was spotted, and 4.5 FP scrambled to the defence."
        - text: "On the surface, Garette Dominion hammered Mera Empire. Garette Dominion blunted the enemy's fire."
          rules:
            "blunted the enemy's fire": fgc.combat.crit-ground
        - heading: Forces
        - table:
            - - Faction
              - Unit
              - Type
              - Skill
              - FP before
              - FP after
            - - Mera Empire
              - 37th Borulane Heavy Mechs
              - 3 × heavy mech company
              - regular
              - "3.75"
              - "1.5"
            - - Garette Dominion
              - "The garrison's muster"
              - ""
              - ""
              - "4.5"
              - "4"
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
              - Mera Empire
              - "3.75"
              - 3 (1+2)
              - 15%
              - −5%
              - "0.5"
              - "2.5"
              - "0.25"
              - ""
            - - "1"
              - ground
              - Garette Dominion
              - "4.5"
              - 9 (3+6)
              - 55%
              - ""
              - "2.5"
              - "0.5"
              - ""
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
              - 8 (4+4)
              - "detected, needing 9"
            - - Muster
              - Garette Dominion
              - 10 (5+5)
              - "up to 120% of the raid's FP"
            - - Critical check
              - Garette Dominion
              - 8 (2+6)
              - "10 (6+4): −5% taken"
            - - Critical check
              - Garette Dominion
              - 4 (2+2)
              - nothing
            - - Salvage
              - ""
              - 7 (1+6) +5 for a raid
              - 12%
            - - "Raiders' share"
              - Mera Empire
              - 10 (5+5)
              - 90%
          rules:
            Air defence: fgc.combat.raid
            Muster: fgc.combat.raid-defence
            Critical check: fgc.combat.crit-check
            Salvage: fgc.combat.salvage
            for a raid: fgc.combat.salvage
            "Raiders' share": fgc.combat.raid-salvage
        - heading: Losses and salvage
        - text: "Mera Empire lost 2.25 FP and Garette Dominion 0.5 FP. Crews recovered 0.25 RP of salvage from 3 FP of wreckage, all of it for Mera Empire."
          rules:
            salvage: fgc.combat.salvage
        - heading: Outcome
        - text: The raid fell short of its objective.
      place: "2725"
      factions:
        - mera
        - garette
      tally:
        attackers:
          - mera
        victors:
          - garette
        size: 8.25
      data:
        action: raid
        world: Port Karica
        owner: garette
        resumed: false
        forces:
          - factions:
              - mera
            attacking: true
            units:
              - faction: mera
                name: 37th Borulane Heavy Mechs
                type: 3 × heavy mech company
                skill: regular
                before: 3.75
                after: 1.5
            lost: 2.25
            result: lost
          - factions:
              - garette
            attacking: false
            units: []
            lost: 0.5
            result: ~
        exchanges:
          - round: 1
            arena: ground
            volleys:
              - role: mera
                fp: 3.75
                held_back: 0
                roll:
                  purpose: ground combat
                  place: port-karica/raid/mera
                  round: 1
                  role: mera
                  count: 0
                  sides: 6
                  faces:
                    - 1
                    - 2
                  forced: ~
                  reason: ""
                modifier: 0
                total: 3
                percent: 15
                target: garette
                checks: []
                change_to:
                  garette: -5
                dealt_to:
                  garette: 0.5
                dealt: 0.5
                taken: 2.5
                lost: 2.5
                captured_by: {}
                recovered: 0.25
                destroyed: false
                disrupted: false
                routed: false
              - role: garette
                fp: 4.5
                held_back: 0
                roll:
                  purpose: ground combat
                  place: port-karica/raid/mera
                  round: 1
                  role: garette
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
                target: mera
                checks:
                  - roll:
                      purpose: ground critical check
                      place: port-karica/raid/mera
                      round: 1
                      role: garette
                      count: 0
                      sides: 6
                      faces:
                        - 2
                        - 6
                      forced: ~
                      reason: ""
                    against: mera
                    blunder: false
                    events:
                      - roll:
                          purpose: ground critical event
                          place: port-karica/raid/mera
                          round: 1
                          role: garette
                          count: 0
                          sides: 6
                          faces:
                            - 6
                            - 4
                          forced: ~
                          reason: ""
                        effect:
                          dealt: 0
                          spared: 5
                          own_rolls: 0
                          enemy_rolls: 0
                          capture: 0
                          feat: ~
                        no_ship: false
                    forced_retreat: false
                  - roll:
                      purpose: ground critical check
                      place: port-karica/raid/mera
                      round: 1
                      role: garette
                      count: 1
                      sides: 6
                      faces:
                        - 2
                        - 2
                      forced: ~
                      reason: ""
                    against: mera
                    blunder: true
                    events: []
                    forced_retreat: false
                change_to:
                  mera: 0
                dealt_to:
                  mera: 2.5
                dealt: 2.5
                taken: 0.5
                lost: 0.5
                captured_by: {}
                recovered: 0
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
            place: port-karica/raid/mera
            round: 1
            role: mera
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
            place: port-karica/raid/mera
            round: 1
            role: mera
            count: 0
            sides: 6
            faces:
              - 5
              - 5
            forced: ~
            reason: ""
          muster_modifier: 0
          muster_percent: 120
          mustered: 4.5
          intercepted: false
          loot: 0
          demolition: ~
          destroyed: false
        rounding_step: 0.25
        salvage:
          pool: 3
          roll:
            purpose: salvage
            place: port-karica/raid/mera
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
          amount: 0.25
          raider_roll:
            purpose: raid salvage
            place: port-karica/raid/mera
            round: 1
            role: mera
            count: 0
            sides: 6
            faces:
              - 5
              - 5
            forced: ~
            reason: ""
          raider_modifier: 0
          raider_percent: 90
          shares:
            mera: 0.25
            garette: 0
        captures: {}
        result: lost
        conqueror: ~
        aims: []
        prize: ""
    - kind: battle
      section: Battles
      page: battle-2428
      title: Raid on Yarami
      text: Clan Ash Orca raided the Branara Hegemony world of Yarami and met no resistance. The scouts got away with a survey of the system.
      blocks:
        - text: "The raid jumped in at a pirate point, behind air defence, and no defenders turned out."
          rules:
            pirate point: fgc.move.pirate
        - heading: The dice
        - table:
            - - Rolled for
              - Side
              - Roll
              - Result
            - - Muster
              - Branara Hegemony
              - 6 (2+4) −2 for surprise
              - "up to 80% of the raid's FP"
          rules:
            Muster: fgc.combat.raid-defence
            for surprise: fgc.combat.raid-defence
        - heading: Outcome
        - text: The raid achieved its aim.
      place: "2428"
      factions:
        - orca
        - branara
      tally:
        attackers:
          - orca
        victors:
          - orca
      data:
        action: raid
        world: Yarami
        owner: branara
        resumed: false
        forces:
          - factions:
              - orca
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
          entry: pirate
          transit: ~
          transit_from: 9
          detected: false
          muster:
            purpose: raid muster
            place: yarami/raid/orca
            round: 1
            role: orca
            count: 0
            sides: 6
            faces:
              - 2
              - 4
            forced: ~
            reason: ""
          muster_modifier: -2
          muster_percent: 80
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
        aims: []
        prize: ""
    - kind: status_changed
      section: Realms
      text: "Hex 2726 (Luneth, Tamor and Valeva) is no longer blockaded."
      place: "2726"
      factions:
        - branara
        - garette
      data:
        status: blockaded
        begins: false
        worlds:
          - Luneth
          - Tamor
          - Valeva
    - kind: status_changed
      section: Realms
      text: "Hex 2726 (Luneth, Tamor and Valeva) is terrorized, and earns nothing."
      place: "2726"
      factions:
        - branara
        - garette
      data:
        status: terrorized
        begins: true
        worlds:
          - Luneth
          - Tamor
          - Valeva
  rolls:
    - purpose: bombardment
      place: luneth
      role: branara
      faces:
        - 2
        - 3
    - purpose: ground combat
      place: borulane/raid/garette
      round: 1
      role: garette
      faces:
        - 1
        - 4
    - purpose: ground combat
      place: borulane/raid/garette
      round: 1
      role: mera
      faces:
        - 6
        - 6
    - purpose: ground combat
      place: doron
      round: 1
      role: garette
      faces:
        - 3
        - 3
    - purpose: ground combat
      place: doron
      round: 1
      role: mera
      faces:
        - 6
        - 4
    - purpose: ground combat
      place: olstad
      round: 2
      role: branara
      faces:
        - 6
        - 1
    - purpose: ground combat
      place: olstad
      round: 2
      role: orca
      faces:
        - 5
        - 1
    - purpose: ground combat
      place: port-karica/raid/mera
      round: 1
      role: garette
      faces:
        - 3
        - 6
    - purpose: ground combat
      place: port-karica/raid/mera
      round: 1
      role: mera
      faces:
        - 1
        - 2
    - purpose: ground combat
      place: valeva
      round: 1
      role: branara
      faces:
        - 3
        - 6
    - purpose: ground combat
      place: valeva
      round: 1
      role: garette
      faces:
        - 5
        - 6
    - purpose: ground combat
      place: valeva
      round: 2
      role: branara
      faces:
        - 2
        - 1
    - purpose: ground combat
      place: valeva
      round: 2
      role: garette
      faces:
        - 2
        - 5
    - purpose: ground combat
      place: valeva
      round: 3
      role: branara
      faces:
        - 5
        - 5
    - purpose: ground combat
      place: valeva
      round: 3
      role: garette
      faces:
        - 5
        - 3
    - purpose: ground critical check
      place: borulane/raid/garette
      round: 1
      role: mera
      faces:
        - 6
        - 1
    - purpose: ground critical check
      place: doron
      round: 1
      role: mera
      faces:
        - 5
        - 5
    - purpose: ground critical check
      place: port-karica/raid/mera
      round: 1
      role: garette
      faces:
        - 2
        - 6
    - purpose: ground critical check
      place: port-karica/raid/mera
      round: 1
      role: garette
      count: 1
      faces:
        - 2
        - 2
    - purpose: ground critical check
      place: valeva
      round: 1
      role: branara
      faces:
        - 4
        - 5
    - purpose: ground critical check
      place: valeva
      round: 1
      role: garette
      faces:
        - 4
        - 4
    - purpose: ground critical check
      place: valeva
      round: 2
      role: garette
      faces:
        - 2
        - 4
    - purpose: ground critical check
      place: valeva
      round: 3
      role: branara
      faces:
        - 6
        - 6
    - purpose: ground critical check
      place: valeva
      round: 3
      role: garette
      faces:
        - 3
        - 2
    - purpose: ground critical event
      place: doron
      round: 1
      role: mera
      faces:
        - 1
        - 4
    - purpose: ground critical event
      place: doron
      round: 1
      role: mera
      count: 1
      faces:
        - 5
        - 5
    - purpose: ground critical event
      place: port-karica/raid/mera
      round: 1
      role: garette
      faces:
        - 6
        - 4
    - purpose: ground critical event
      place: valeva
      round: 1
      role: branara
      faces:
        - 3
        - 6
    - purpose: ground critical event
      place: valeva
      round: 1
      role: garette
      faces:
        - 5
        - 5
    - purpose: ground critical event
      place: valeva
      round: 3
      role: branara
      faces:
        - 2
        - 4
    - purpose: ground critical event
      place: valeva
      round: 3
      role: branara
      count: 1
      faces:
        - 2
        - 1
    - purpose: ground critical event
      place: valeva
      round: 3
      role: branara
      count: 2
      faces:
        - 4
        - 6
    - purpose: raid muster
      place: borulane/raid/garette
      round: 1
      role: garette
      faces:
        - 5
        - 5
    - purpose: raid muster
      place: port-karica/raid/mera
      round: 1
      role: mera
      faces:
        - 5
        - 5
    - purpose: raid muster
      place: yarami/raid/orca
      round: 1
      role: orca
      faces:
        - 2
        - 4
    - purpose: raid salvage
      place: borulane/raid/garette
      round: 1
      role: garette
      faces:
        - 2
        - 2
    - purpose: raid salvage
      place: port-karica/raid/mera
      round: 1
      role: mera
      faces:
        - 5
        - 5
    - purpose: raid transit
      place: borulane/raid/garette
      round: 1
      role: garette
      faces:
        - 3
        - 6
    - purpose: raid transit
      place: port-karica/raid/mera
      round: 1
      role: mera
      faces:
        - 4
        - 4
    - purpose: salvage
      place: 2726/space
      round: 1
      faces:
        - 3
        - 1
    - purpose: salvage
      place: borulane/raid/garette
      round: 1
      faces:
        - 2
        - 2
    - purpose: salvage
      place: doron
      round: 1
      faces:
        - 2
        - 1
    - purpose: salvage
      place: olstad
      round: 2
      faces:
        - 1
        - 3
    - purpose: salvage
      place: port-karica/raid/mera
      round: 1
      faces:
        - 1
        - 6
    - purpose: salvage
      place: valeva
      round: 3
      faces:
        - 5
        - 1
    - purpose: space combat
      place: 2726/space
      round: 1
      role: branara
      faces:
        - 1
        - 5
    - purpose: space combat
      place: 2726/space
      round: 1
      role: garette
      faces:
        - 3
        - 6
    - purpose: space combat
      place: olstad
      round: 1
      role: branara
      faces:
        - 3
        - 5
    - purpose: space combat
      place: olstad
      round: 1
      role: orca
      faces:
        - 1
        - 4
    - purpose: space combat
      place: olstad
      round: 2
      role: branara
      faces:
        - 5
        - 5
    - purpose: space combat
      place: olstad
      round: 2
      role: orca
      faces:
        - 1
        - 6
    - purpose: space critical check
      place: 2726/space
      round: 1
      role: garette
      faces:
        - 2
        - 3
    - purpose: space critical check
      place: olstad
      round: 1
      role: branara
      faces:
        - 6
        - 4
    - purpose: space critical check
      place: olstad
      round: 2
      role: branara
      faces:
        - 5
        - 2
    - purpose: space critical event
      place: olstad
      round: 1
      role: branara
      faces:
        - 1
        - 1
    - purpose: space critical event
      place: olstad
      round: 1
      role: branara
      count: 1
      faces:
        - 2
        - 6
    - purpose: warship survival
      place: 2726/space
      round: 1
      role: branara
      faces:
        - 2
        - 5
    - purpose: warship survival
      place: 2726/space
      round: 1
      role: garette
      faces:
        - 4
        - 4
  opening:
    owners:
      "": kesor lorane-prime
      branara: yarami olstad kalano uloss-landing ilina uldale noredai wesara elar tamano branara winus tamor valeva anons-landing arena haruldale helash amedica delamfords-landing harium
      garette: belus lorund fenfield fenica new-lanande port-karica luneth doron loressa merande belara halorora mirash new-quinina ulis kararos lanulton branos garette coren fenette terai-iv thalidai faldale rosia helium quinane solia kalovek paldale corais-landing fenora
      mera: orash valena anos jorburg analena dunimora narette rania yarburg new-quinette balande norund port-kesami orena perisessa ranfall yaranion falus-iv kalium mera balobion quiniliums-world olmont elheim shanette kaldale selund solande wesano balimande loron vorfield kirorande eros st-ulia garheim mirane new-thalina talov borulane garessa randale ishitos-world belis port-belstad shanison-prime venium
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
      garette: 2724 2725 2822 2824 2825 2826 2923 2924 2925 2926 3022 3023 3024 3025 3026 3124 3126
      mera: 2224 2225 2323 2324 2325 2421 2422 2423 2424 2425 2521 2522 2523 2525 2621 2622 2623 2624 2625 2722 2723
      orca: 2226 2228 2326 2328 2329 2426 2427
    statuses:
      "contested, blockaded": "2726"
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
