turn: 3
opened: "2026-12-25T19:44:59Z"
deadline: "2027-01-08T23:59:00Z"
commitments:
  open: 23650378dbc43cd74af9d593b858efc826df06caea95b51c7626c445973dab8d
  covert: 94a72beb222b9f487bb3184cda42b28eff82c053f3d1f1a522e41e0692fcf75b
result:
  resolved: "2026-12-25T19:45:01Z"
  engine: 0.1.0+3e15205de913
  open_seed: 49f2df6cd0c33aca435053de91a7dc51bc44cf8a9909c337eaffdd44085c6a33
  orders:
    delette:
      - file: 0-bot-20261225-194501-341970.yaml
        sha256: 7c1ac961a5b55efa57b935ccc96542960c488ce33f02b3914ef2a7d4dfda9f3b
        counted: true
    harium:
      - file: 0-bot-20261225-194501-358439.yaml
        sha256: 54d220a1238920f8c62febc9bd6696dfb47e2b1a02a0221075f513d8aee46ce8
        counted: true
    selis:
      - file: 0-bot-20261225-194501-367200.yaml
        sha256: 8d26123b0f9801f367a74109bea8cc000e47b80f6f4ee049ffb9a0d7862b13e5
        counted: true
    shrike:
      - file: 0-bot-20261225-194501-379971.yaml
        sha256: dd405e8d86be0c7d371ca3faac6446eada3f48ef760dc481e1f2ce991a99a348
        counted: true
  changes:
    - site: ulurheim
      name: Ulurheim
      cell: "2523"
      before: delette
      after: shrike
    - site: ulos
      name: Ulos
      cell: "2828"
      before: harium
      after: selis
  standings:
    delette:
      Worlds: 20
      Hexes: 13
      Income: 5
      Factories: 1
      Shipyards: 0
    harium:
      Worlds: 37
      Hexes: 20
      Income: 8.75
      Factories: 1
      Shipyards: 1
    selis:
      Worlds: 23
      Hexes: 14
      Income: 5.75
      Factories: 1
      Shipyards: 0
    shrike:
      Worlds: 37
      Hexes: 18
      Income: 7.75
      Factories: 1
      Shipyards: 1
  events:
    - kind: world_taken
      section: Conquests
      text: Selis Hegemony takes the control world Ulos (2828) from Harium Commonwealth.
      place: "2828"
      factions:
        - selis
        - harium
      data:
        world: Ulos
        status: control world
        victor: selis
        loser: harium
        improvements: []
    - kind: world_taken
      section: Conquests
      text: Clan Dusk Shrike takes the control world Ulurheim (2523) from Delette Dominion.
      place: "2523"
      factions:
        - shrike
        - delette
      data:
        world: Ulurheim
        status: control world
        victor: shrike
        loser: delette
        improvements: []
    - kind: battle
      section: Battles
      page: battle-2525
      title: Invasion of Lunport
      text: Clan Dusk Shrike held Lunport against Harium Commonwealth after one ground battle.
      blocks:
        - text: "Harium Commonwealth fielded 29.06 FP in four units, led by 13th New Karimos Cuirassiers. Clan Dusk Shrike countered with 48.13 FP in five units, led by the elite 11th Ranena Keshik."
        - text: "The space forces of Clan Dusk Shrike stood between the troops and the surface. In the void, Harium Commonwealth mauled Clan Dusk Shrike. The interdiction by Clan Dusk Shrike was broken."
          rules:
            stood between the troops and the surface: fgc.order.defensive-interdiction
        - text: "In another clash in space, there was nothing to choose between the sides. The tie went to the defender. Harium Commonwealth set troops down. On the ground, Clan Dusk Shrike had the better of it. The troops of Harium Commonwealth were annihilated."
        - text: The fighting claimed 13th New Karimos Cuirassiers and 14th New Karimos Panzers.
        - heading: Forces
        - table:
            - - Faction
              - Unit
              - Type
              - Skill
              - FP before
              - FP after
            - - Harium Commonwealth
              - 13th New Karimos Cuirassiers
              - heavy mech regiment
              - regular
              - "12.75"
              - destroyed
            - - Harium Commonwealth
              - 14th New Karimos Panzers
              - armor regiment
              - regular
              - "6.5"
              - destroyed
            - - Harium Commonwealth
              - 21st New Quinimena Picket Squadron
              - jumpship flotilla
              - regular
              - "5.75"
              - "2.98"
            - - Harium Commonwealth
              - 3rd Elami Interceptors
              - aerospace wing
              - veteran
              - "4.06"
              - "1.84"
            - - Clan Dusk Shrike
              - 11th Ranena Keshik
              - assault cluster
              - elite
              - "19.88"
              - "13.61"
            - - Clan Dusk Shrike
              - 12th Ranena Provisional Cluster
              - second-line cluster
              - elite
              - "10.5"
              - "7.17"
            - - Clan Dusk Shrike
              - 10th Kesov Wing Cluster
              - aerospace cluster
              - regular
              - "6.5"
              - "2.68"
            - - Clan Dusk Shrike
              - 1st Ranena Wing Cluster
              - aerospace cluster
              - veteran
              - "6.25"
              - "2.39"
            - - Clan Dusk Shrike
              - 24th Kesov Garrison Cluster
              - second-line cluster
              - regular
              - "5"
              - "3.48"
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
              - Harium Commonwealth
              - "9.81"
              - 9 (4+5)
              - 55%
              - ""
              - "5.5"
              - "2.5"
              - "0.25"
              - won
            - - "1"
              - space
              - Clan Dusk Shrike
              - "12.75"
              - 4 (3+1)
              - 20%
              - ""
              - "2.5"
              - "5.5"
              - "0.56"
              - ""
            - - "2"
              - space
              - Harium Commonwealth
              - "7.57"
              - 7 (5+2)
              - 40%
              - ""
              - "3"
              - "3"
              - "0.25"
              - ""
            - - "2"
              - space
              - Clan Dusk Shrike
              - "7.81"
              - 7 (2+5)
              - 40%
              - ""
              - "3"
              - "3"
              - "0.25"
              - won
            - - "2"
              - ground
              - Harium Commonwealth
              - "19.25"
              - 11 (6+5)
              - 65%
              - ""
              - "12.5"
              - "19.25"
              - ""
              - wiped out
            - - "2"
              - ground
              - Clan Dusk Shrike
              - "35.38"
              - 11 (6+5)
              - 65%
              - ""
              - "23"
              - "12.5"
              - "1.37"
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
            - - "Critical check, round 1"
              - Harium Commonwealth
              - 5 (3+2)
              - nothing
            - - "Critical check, round 2"
              - Harium Commonwealth
              - 6 (3+3)
              - nothing
            - - "Critical check, round 2"
              - Clan Dusk Shrike
              - 3 (1+2)
              - nothing
            - - Salvage
              - ""
              - 8 (6+2) +15 for an invasion
              - 23%
          rules:
            Critical check: fgc.combat.crit-check
            Salvage: fgc.combat.salvage
            for an invasion: fgc.combat.salvage
        - heading: Losses and salvage
        - text: "Harium Commonwealth lost 24.24 FP and Clan Dusk Shrike 18.8 FP. Crews recovered 10.5 RP of salvage from 45.75 FP of wreckage, all of it for Clan Dusk Shrike."
          rules:
            salvage: fgc.combat.salvage
        - heading: Outcome
        - text: Lunport stays with Clan Dusk Shrike.
      place: "2525"
      factions:
        - harium
        - shrike
      tally:
        attackers:
          - harium
        victors:
          - shrike
        size: 77.19
      data:
        action: invasion
        world: Lunport
        owner: shrike
        resumed: false
        forces:
          - factions:
              - harium
            attacking: true
            units:
              - faction: harium
                name: 13th New Karimos Cuirassiers
                type: heavy mech regiment
                skill: regular
                before: 12.75
                after: 0
              - faction: harium
                name: 14th New Karimos Panzers
                type: armor regiment
                skill: regular
                before: 6.5
                after: 0
              - faction: harium
                name: 21st New Quinimena Picket Squadron
                type: jumpship flotilla
                skill: regular
                before: 5.75
                after: 2.98
              - faction: harium
                name: 3rd Elami Interceptors
                type: aerospace wing
                skill: veteran
                before: 4.06
                after: 1.84
            lost: 24.24
            result: lost
          - factions:
              - shrike
            attacking: false
            units:
              - faction: shrike
                name: 11th Ranena Keshik
                type: assault cluster
                skill: elite
                before: 19.88
                after: 13.61
              - faction: shrike
                name: 12th Ranena Provisional Cluster
                type: second-line cluster
                skill: elite
                before: 10.5
                after: 7.17
              - faction: shrike
                name: 10th Kesov Wing Cluster
                type: aerospace cluster
                skill: regular
                before: 6.5
                after: 2.68
              - faction: shrike
                name: 1st Ranena Wing Cluster
                type: aerospace cluster
                skill: veteran
                before: 6.25
                after: 2.39
              - faction: shrike
                name: 24th Kesov Garrison Cluster
                type: second-line cluster
                skill: regular
                before: 5
                after: 3.48
            lost: 18.8
            result: ~
        exchanges:
          - round: 1
            arena: space
            volleys:
              - role: harium
                fp: 9.81
                held_back: 0
                roll:
                  purpose: space combat
                  place: lunport
                  round: 1
                  role: harium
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
                target: shrike
                checks:
                  - roll:
                      purpose: space critical check
                      place: lunport
                      round: 1
                      role: harium
                      count: 0
                      sides: 6
                      faces:
                        - 3
                        - 2
                      forced: ~
                      reason: ""
                    against: shrike
                    blunder: false
                    events: []
                    forced_retreat: false
                change_to:
                  shrike: 0
                dealt_to:
                  shrike: 5.5
                dealt: 5.5
                taken: 2.5
                lost: 2.5
                captured_by: {}
                recovered: 0.25
                destroyed: false
                disrupted: false
                routed: false
              - role: shrike
                fp: 12.75
                held_back: 0
                roll:
                  purpose: space combat
                  place: lunport
                  round: 1
                  role: shrike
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
                target: harium
                checks: []
                change_to:
                  harium: 0
                dealt_to:
                  harium: 2.5
                dealt: 2.5
                taken: 5.5
                lost: 5.5
                captured_by: {}
                recovered: 0.56
                destroyed: false
                disrupted: false
                routed: false
            winner: harium
            played: false
            tied: false
          - round: 2
            arena: space
            volleys:
              - role: harium
                fp: 7.57
                held_back: 0
                roll:
                  purpose: space combat
                  place: lunport
                  round: 2
                  role: harium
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
                target: shrike
                checks: []
                change_to:
                  shrike: 0
                dealt_to:
                  shrike: 3
                dealt: 3
                taken: 3
                lost: 3
                captured_by: {}
                recovered: 0.25
                destroyed: false
                disrupted: false
                routed: false
              - role: shrike
                fp: 7.81
                held_back: 0
                roll:
                  purpose: space combat
                  place: lunport
                  round: 2
                  role: shrike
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
                target: harium
                checks: []
                change_to:
                  harium: 0
                dealt_to:
                  harium: 3
                dealt: 3
                taken: 3
                lost: 3
                captured_by: {}
                recovered: 0.25
                destroyed: false
                disrupted: false
                routed: false
            winner: shrike
            played: false
            tied: true
          - round: 2
            arena: ground
            volleys:
              - role: harium
                fp: 19.25
                held_back: 0
                roll:
                  purpose: ground combat
                  place: lunport
                  round: 2
                  role: harium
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
                target: shrike
                checks:
                  - roll:
                      purpose: ground critical check
                      place: lunport
                      round: 2
                      role: harium
                      count: 0
                      sides: 6
                      faces:
                        - 3
                        - 3
                      forced: ~
                      reason: ""
                    against: shrike
                    blunder: false
                    events: []
                    forced_retreat: false
                change_to:
                  shrike: 0
                dealt_to:
                  shrike: 12.5
                dealt: 12.5
                taken: 23
                lost: 19.25
                captured_by: {}
                recovered: 0
                destroyed: true
                disrupted: false
                routed: false
              - role: shrike
                fp: 35.38
                held_back: 0
                roll:
                  purpose: ground combat
                  place: lunport
                  round: 2
                  role: shrike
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
                target: harium
                checks:
                  - roll:
                      purpose: ground critical check
                      place: lunport
                      round: 2
                      role: shrike
                      count: 0
                      sides: 6
                      faces:
                        - 1
                        - 2
                      forced: ~
                      reason: ""
                    against: harium
                    blunder: false
                    events: []
                    forced_retreat: false
                change_to:
                  harium: 0
                dealt_to:
                  harium: 23
                dealt: 23
                taken: 12.5
                lost: 12.5
                captured_by: {}
                recovered: 1.37
                destroyed: false
                disrupted: false
                routed: false
            winner: shrike
            played: false
            tied: false
        notes:
          - round: 1
            after: 0
            what: interdicts
            factions:
              - shrike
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
              - shrike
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
              - harium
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
          pool: 45.75
          roll:
            purpose: salvage
            place: lunport
            round: 2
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
          amount: 10.5
          raider_roll: ~
          raider_modifier: 0
          raider_percent: 0
          shares:
            shrike: 10.5
        captures: {}
        result: lost
        conqueror: ~
        aims: []
        prize: ""
    - kind: battle
      section: Battles
      page: battle-2828
      title: Invasion of Ulos
      text: Harium Commonwealth lost Ulos to Selis Hegemony after two ground battles.
      blocks:
        - text: "Selis Hegemony went in with the green 4th Ilette Ironsides and 2nd Naressa Picket Squadron, 16.4 FP in all. Harium Commonwealth countered with a single unit, the veteran 24th Alarov Cavaliers (10.94 FP)."
        - text: "Selis Hegemony set troops down. When the troops met, Selis Hegemony mauled Harium Commonwealth. The troops of Harium Commonwealth were left reeling."
        - text: "In the next battle, Selis Hegemony won again. Selis Hegemony closed a trap with no one left in it. The troops of Harium Commonwealth were annihilated."
          rules:
            closed a trap: fgc.combat.crit-ground
        - text: The fighting claimed 24th Alarov Cavaliers.
        - heading: Forces
        - table:
            - - Faction
              - Unit
              - Type
              - Skill
              - FP before
              - FP after
            - - Selis Hegemony
              - 4th Ilette Ironsides
              - assault mech regiment
              - green
              - "11.4"
              - "8.49"
            - - Selis Hegemony
              - 2nd Naressa Picket Squadron
              - jumpship flotilla
              - veteran
              - "5"
              - "3.56"
            - - Harium Commonwealth
              - 24th Alarov Cavaliers
              - medium mech regiment
              - veteran
              - "10.94"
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
              - Selis Hegemony
              - "16.4"
              - 10 (6+4)
              - 60%
              - ""
              - "9.75"
              - "3.25"
              - "0.2"
              - won
            - - "1"
              - ground
              - Harium Commonwealth
              - "10.94"
              - 6 (3+3)
              - 30%
              - ""
              - "3.25"
              - "9.75"
              - "0.94"
              - disrupted
            - - "2"
              - ground
              - Selis Hegemony
              - "13.35"
              - 8 (2+6)
              - 50%
              - ""
              - "6.75"
              - "1.5"
              - "0.2"
              - won
            - - "2"
              - ground
              - Harium Commonwealth
              - "2.13"
              - 11 (5+6)
              - 65%
              - ""
              - "1.5"
              - "2.13"
              - ""
              - wiped out
          rules:
            FP: fgc.combat.commit
            Share: fgc.combat.simple
            Events: fgc.combat.crit-check
            Recovered: fgc.combat.damage-control
            disrupted: fgc.combat.disrupt-rout
        - table:
            - - Rolled for
              - Side
              - Roll
              - Result
            - - "Critical check, round 1"
              - Selis Hegemony
              - 3 (2+1)
              - nothing
            - - "Critical check, round 2"
              - Selis Hegemony
              - 9 (5+4)
              - "9 (4+5): 20% captured"
            - - "Critical check, round 2"
              - Harium Commonwealth
              - 5 (1+4)
              - nothing
            - - Salvage
              - ""
              - 6 (4+2) +15 for an invasion
              - 21%
          rules:
            Critical check: fgc.combat.crit-check
            Salvage: fgc.combat.salvage
            for an invasion: fgc.combat.salvage
        - heading: Losses and salvage
        - text: "Selis Hegemony lost 4.35 FP and Harium Commonwealth 10.94 FP. Out of 16.63 FP of wreckage came 3.5 RP of salvage, all of it for Selis Hegemony."
          rules:
            salvage: fgc.combat.salvage
        - heading: Outcome
        - text: Ulos now belongs to Selis Hegemony.
      place: "2828"
      factions:
        - selis
        - harium
      tally:
        attackers:
          - selis
        victors:
          - selis
        size: 27.34
      data:
        action: invasion
        world: Ulos
        owner: harium
        resumed: false
        forces:
          - factions:
              - selis
            attacking: true
            units:
              - faction: selis
                name: 4th Ilette Ironsides
                type: assault mech regiment
                skill: green
                before: 11.4
                after: 8.49
              - faction: selis
                name: 2nd Naressa Picket Squadron
                type: jumpship flotilla
                skill: veteran
                before: 5
                after: 3.56
            lost: 4.35
            result: won
          - factions:
              - harium
            attacking: false
            units:
              - faction: harium
                name: 24th Alarov Cavaliers
                type: medium mech regiment
                skill: veteran
                before: 10.94
                after: 0
            lost: 10.94
            result: ~
        exchanges:
          - round: 1
            arena: ground
            volleys:
              - role: selis
                fp: 16.4
                held_back: 0
                roll:
                  purpose: ground combat
                  place: ulos
                  round: 1
                  role: selis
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
                target: harium
                checks:
                  - roll:
                      purpose: ground critical check
                      place: ulos
                      round: 1
                      role: selis
                      count: 0
                      sides: 6
                      faces:
                        - 2
                        - 1
                      forced: ~
                      reason: ""
                    against: harium
                    blunder: false
                    events: []
                    forced_retreat: false
                change_to:
                  harium: 0
                dealt_to:
                  harium: 9.75
                dealt: 9.75
                taken: 3.25
                lost: 3.25
                captured_by: {}
                recovered: 0.2
                destroyed: false
                disrupted: false
                routed: false
              - role: harium
                fp: 10.94
                held_back: 0
                roll:
                  purpose: ground combat
                  place: ulos
                  round: 1
                  role: harium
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
                target: selis
                checks: []
                change_to:
                  selis: 0
                dealt_to:
                  selis: 3.25
                dealt: 3.25
                taken: 9.75
                lost: 9.75
                captured_by: {}
                recovered: 0.94
                destroyed: false
                disrupted: true
                routed: false
            winner: selis
            played: false
            tied: false
          - round: 2
            arena: ground
            volleys:
              - role: selis
                fp: 13.35
                held_back: 0
                roll:
                  purpose: ground combat
                  place: ulos
                  round: 2
                  role: selis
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
                target: harium
                checks:
                  - roll:
                      purpose: ground critical check
                      place: ulos
                      round: 2
                      role: selis
                      count: 0
                      sides: 6
                      faces:
                        - 5
                        - 4
                      forced: ~
                      reason: ""
                    against: harium
                    blunder: false
                    events:
                      - roll:
                          purpose: ground critical event
                          place: ulos
                          round: 2
                          role: selis
                          count: 0
                          sides: 6
                          faces:
                            - 4
                            - 5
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
                  harium: 0
                dealt_to:
                  harium: 6.75
                dealt: 6.75
                taken: 1.5
                lost: 1.5
                captured_by: {}
                recovered: 0.2
                destroyed: false
                disrupted: false
                routed: false
              - role: harium
                fp: 2.13
                held_back: 0
                roll:
                  purpose: ground combat
                  place: ulos
                  round: 2
                  role: harium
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
                target: selis
                checks:
                  - roll:
                      purpose: ground critical check
                      place: ulos
                      round: 2
                      role: harium
                      count: 0
                      sides: 6
                      faces:
                        - 1
                        - 4
                      forced: ~
                      reason: ""
                    against: selis
                    blunder: false
                    events: []
                    forced_retreat: false
                change_to:
                  selis: 0
                dealt_to:
                  selis: 1.5
                dealt: 1.5
                taken: 6.75
                lost: 2.13
                captured_by: {}
                recovered: 0
                destroyed: true
                disrupted: false
                routed: false
            winner: selis
            played: false
            tied: false
        notes:
          - round: 1
            after: 0
            what: lands
            factions:
              - selis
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
          pool: 16.63
          roll:
            purpose: salvage
            place: ulos
            round: 2
            role: ""
            count: 0
            sides: 6
            faces:
              - 4
              - 2
            forced: ~
            reason: ""
          played: 0
          percent: 21
          amount: 3.5
          raider_roll: ~
          raider_modifier: 0
          raider_percent: 0
          shares:
            selis: 3.5
        captures: {}
        result: won
        conqueror: selis
        aims: []
        prize: ""
    - kind: battle
      section: Battles
      page: battle-2523
      title: Invasion of Ulurheim
      text: Ulurheim passed from Delette Dominion to Clan Dusk Shrike after one ground battle.
      blocks:
        - text: "Clan Dusk Shrike sent in four units totalling 45.38 FP, with the veteran 13th Boronar Keshik at their head. Delette Dominion countered with three units totalling 12.55 FP, with the green 16th Ulica Uhlans at their head."
        - text: "The space forces of Delette Dominion stood between the troops and the surface. In space, Clan Dusk Shrike had the better of it. The space forces of Delette Dominion were wiped out. The screen thrown up by Delette Dominion gave way."
          rules:
            stood between the troops and the surface: fgc.order.defensive-interdiction
        - text: "The troops of Clan Dusk Shrike landed. On the ground, Clan Dusk Shrike gained the upper hand. The troops of Delette Dominion were wiped out."
        - text: "The fighting claimed 16th Ulica Uhlans, 14th Ulica Panzers and 8th Ulica Aerospace Wing."
        - heading: Forces
        - table:
            - - Faction
              - Unit
              - Type
              - Skill
              - FP before
              - FP after
            - - Clan Dusk Shrike
              - 13th Boronar Keshik
              - assault cluster
              - veteran
              - "17.5"
              - "15.74"
            - - Clan Dusk Shrike
              - 4th New Talena Assault Cluster
              - assault cluster
              - regular
              - "14.75"
              - "13.24"
            - - Clan Dusk Shrike
              - 14th Boronar Wing Cluster
              - aerospace cluster
              - veteran
              - "6.88"
              - "5.49"
            - - Clan Dusk Shrike
              - 24th Anford IV Transport Star
              - jumpship flotilla
              - regular
              - "6.25"
              - "4.98"
            - - Delette Dominion
              - 16th Ulica Uhlans
              - medium mech regiment
              - green
              - "5.8"
              - destroyed
            - - Delette Dominion
              - 14th Ulica Panzers
              - armor regiment
              - regular
              - "4.5"
              - destroyed
            - - Delette Dominion
              - 8th Ulica Aerospace Wing
              - aerospace wing
              - regular
              - "2.25"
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
              - space
              - Clan Dusk Shrike
              - "13.13"
              - 7 (1+6)
              - 40%
              - ""
              - "5.25"
              - "1.25"
              - ""
              - won
            - - "1"
              - space
              - Delette Dominion
              - "2.25"
              - 8 (4+4)
              - 50%
              - ""
              - "1.25"
              - "2.25"
              - ""
              - wiped out
            - - "2"
              - ground
              - Clan Dusk Shrike
              - "44.13"
              - 7 (4+3)
              - 40%
              - ""
              - "17.75"
              - "5.25"
              - "0.56"
              - won
            - - "2"
              - ground
              - Delette Dominion
              - "10.3"
              - 8 (5+3)
              - 50%
              - ""
              - "5.25"
              - "10.3"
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
              - Delette Dominion
              - 6 (3+3)
              - nothing
            - - "Critical check, round 2"
              - Delette Dominion
              - 3 (2+1)
              - nothing
            - - Salvage
              - ""
              - 12 (6+6) +15 for an invasion
              - 27%
          rules:
            Critical check: fgc.combat.crit-check
            Salvage: fgc.combat.salvage
            for an invasion: fgc.combat.salvage
        - heading: Losses and salvage
        - text: "Clan Dusk Shrike lost 5.93 FP and Delette Dominion 12.55 FP. The 19.05 FP of wreckage yielded 5.25 RP of salvage, all of it for Clan Dusk Shrike."
          rules:
            salvage: fgc.combat.salvage
        - heading: Outcome
        - text: Ulurheim is now held by Clan Dusk Shrike.
      place: "2523"
      factions:
        - shrike
        - delette
      tally:
        attackers:
          - shrike
        victors:
          - shrike
        size: 57.93
      data:
        action: invasion
        world: Ulurheim
        owner: delette
        resumed: false
        forces:
          - factions:
              - shrike
            attacking: true
            units:
              - faction: shrike
                name: 13th Boronar Keshik
                type: assault cluster
                skill: veteran
                before: 17.5
                after: 15.74
              - faction: shrike
                name: 4th New Talena Assault Cluster
                type: assault cluster
                skill: regular
                before: 14.75
                after: 13.24
              - faction: shrike
                name: 14th Boronar Wing Cluster
                type: aerospace cluster
                skill: veteran
                before: 6.88
                after: 5.49
              - faction: shrike
                name: 24th Anford IV Transport Star
                type: jumpship flotilla
                skill: regular
                before: 6.25
                after: 4.98
            lost: 5.93
            result: won
          - factions:
              - delette
            attacking: false
            units:
              - faction: delette
                name: 16th Ulica Uhlans
                type: medium mech regiment
                skill: green
                before: 5.8
                after: 0
              - faction: delette
                name: 14th Ulica Panzers
                type: armor regiment
                skill: regular
                before: 4.5
                after: 0
              - faction: delette
                name: 8th Ulica Aerospace Wing
                type: aerospace wing
                skill: regular
                before: 2.25
                after: 0
            lost: 12.55
            result: ~
        exchanges:
          - round: 1
            arena: space
            volleys:
              - role: shrike
                fp: 13.13
                held_back: 0
                roll:
                  purpose: space combat
                  place: ulurheim
                  round: 1
                  role: shrike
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
                target: delette
                checks: []
                change_to:
                  delette: 0
                dealt_to:
                  delette: 5.25
                dealt: 5.25
                taken: 1.25
                lost: 1.25
                captured_by: {}
                recovered: 0
                destroyed: false
                disrupted: false
                routed: false
              - role: delette
                fp: 2.25
                held_back: 0
                roll:
                  purpose: space combat
                  place: ulurheim
                  round: 1
                  role: delette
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
                target: shrike
                checks:
                  - roll:
                      purpose: space critical check
                      place: ulurheim
                      round: 1
                      role: delette
                      count: 0
                      sides: 6
                      faces:
                        - 3
                        - 3
                      forced: ~
                      reason: ""
                    against: shrike
                    blunder: false
                    events: []
                    forced_retreat: false
                change_to:
                  shrike: 0
                dealt_to:
                  shrike: 1.25
                dealt: 1.25
                taken: 5.25
                lost: 2.25
                captured_by: {}
                recovered: 0
                destroyed: true
                disrupted: false
                routed: false
            winner: shrike
            played: false
            tied: false
          - round: 2
            arena: ground
            volleys:
              - role: shrike
                fp: 44.13
                held_back: 0
                roll:
                  purpose: ground combat
                  place: ulurheim
                  round: 2
                  role: shrike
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
                target: delette
                checks: []
                change_to:
                  delette: 0
                dealt_to:
                  delette: 17.75
                dealt: 17.75
                taken: 5.25
                lost: 5.25
                captured_by: {}
                recovered: 0.56
                destroyed: false
                disrupted: false
                routed: false
              - role: delette
                fp: 10.3
                held_back: 0
                roll:
                  purpose: ground combat
                  place: ulurheim
                  round: 2
                  role: delette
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
                target: shrike
                checks:
                  - roll:
                      purpose: ground critical check
                      place: ulurheim
                      round: 2
                      role: delette
                      count: 0
                      sides: 6
                      faces:
                        - 2
                        - 1
                      forced: ~
                      reason: ""
                    against: shrike
                    blunder: false
                    events: []
                    forced_retreat: false
                change_to:
                  shrike: 0
                dealt_to:
                  shrike: 5.25
                dealt: 5.25
                taken: 17.75
                lost: 10.3
                captured_by: {}
                recovered: 0
                destroyed: true
                disrupted: false
                routed: false
            winner: shrike
            played: false
            tied: false
        notes:
          - round: 1
            after: 0
            what: interdicts
            factions:
              - delette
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
              - delette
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
              - shrike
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
          pool: 19.05
          roll:
            purpose: salvage
            place: ulurheim
            round: 2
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
          amount: 5.25
          raider_roll: ~
          raider_modifier: 0
          raider_percent: 0
          shares:
            shrike: 5.25
        captures: {}
        result: won
        conqueror: shrike
        aims: []
        prize: ""
    - kind: battle
      section: Battles
      page: battle-2828-2
      title: Raid on Shanfall
      text: Harium Commonwealth sent raiders against the Selis Hegemony world of Shanfall and met no resistance. The scouts got away with a survey of the system.
      blocks:
        - text: "The approach was spotted, but no defenders turned out."
        - heading: The dice
        - table:
            - - Rolled for
              - Side
              - Roll
              - Result
            - - Air defence
              - Harium Commonwealth
              - 8 (4+4)
              - "detected, needing 9"
            - - Muster
              - Selis Hegemony
              - 8 (5+3)
              - "up to 100% of the raid's FP"
          rules:
            Air defence: fgc.combat.raid
            Muster: fgc.combat.raid-defence
        - heading: Outcome
        - text: The raid achieved its aim.
      place: "2828"
      factions:
        - harium
        - selis
      tally:
        attackers:
          - harium
        victors:
          - harium
      data:
        action: raid
        world: Shanfall
        owner: selis
        resumed: false
        forces:
          - factions:
              - harium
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
            place: shanfall/raid/harium
            round: 1
            role: harium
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
            place: shanfall/raid/harium
            round: 1
            role: harium
            count: 0
            sides: 6
            faces:
              - 5
              - 3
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
        aims: []
        prize: ""
    - kind: status_changed
      section: Realms
      text: "Hex 2523 (Helumfall, New Talena and Ulurheim) is no longer contested."
      place: "2523"
      factions:
        - shrike
      data:
        status: contested
        begins: false
        worlds:
          - Helumfall
          - New Talena
          - Ulurheim
    - kind: status_changed
      section: Realms
      text: "Hex 2828 (Delium, Shanfall and Ulos) is no longer contested."
      place: "2828"
      factions:
        - selis
      data:
        status: contested
        begins: false
        worlds:
          - Delium
          - Shanfall
          - Ulos
  rolls:
    - purpose: ground combat
      place: lunport
      round: 2
      role: harium
      faces:
        - 6
        - 5
    - purpose: ground combat
      place: lunport
      round: 2
      role: shrike
      faces:
        - 6
        - 5
    - purpose: ground combat
      place: ulos
      round: 1
      role: harium
      faces:
        - 3
        - 3
    - purpose: ground combat
      place: ulos
      round: 1
      role: selis
      faces:
        - 6
        - 4
    - purpose: ground combat
      place: ulos
      round: 2
      role: harium
      faces:
        - 5
        - 6
    - purpose: ground combat
      place: ulos
      round: 2
      role: selis
      faces:
        - 2
        - 6
    - purpose: ground combat
      place: ulurheim
      round: 2
      role: delette
      faces:
        - 5
        - 3
    - purpose: ground combat
      place: ulurheim
      round: 2
      role: shrike
      faces:
        - 4
        - 3
    - purpose: ground critical check
      place: lunport
      round: 2
      role: harium
      faces:
        - 3
        - 3
    - purpose: ground critical check
      place: lunport
      round: 2
      role: shrike
      faces:
        - 1
        - 2
    - purpose: ground critical check
      place: ulos
      round: 1
      role: selis
      faces:
        - 2
        - 1
    - purpose: ground critical check
      place: ulos
      round: 2
      role: harium
      faces:
        - 1
        - 4
    - purpose: ground critical check
      place: ulos
      round: 2
      role: selis
      faces:
        - 5
        - 4
    - purpose: ground critical check
      place: ulurheim
      round: 2
      role: delette
      faces:
        - 2
        - 1
    - purpose: ground critical event
      place: ulos
      round: 2
      role: selis
      faces:
        - 4
        - 5
    - purpose: raid muster
      place: shanfall/raid/harium
      round: 1
      role: harium
      faces:
        - 5
        - 3
    - purpose: raid transit
      place: shanfall/raid/harium
      round: 1
      role: harium
      faces:
        - 4
        - 4
    - purpose: salvage
      place: lunport
      round: 2
      faces:
        - 6
        - 2
    - purpose: salvage
      place: ulos
      round: 2
      faces:
        - 4
        - 2
    - purpose: salvage
      place: ulurheim
      round: 2
      faces:
        - 6
        - 6
    - purpose: space combat
      place: lunport
      round: 1
      role: harium
      faces:
        - 4
        - 5
    - purpose: space combat
      place: lunport
      round: 1
      role: shrike
      faces:
        - 3
        - 1
    - purpose: space combat
      place: lunport
      round: 2
      role: harium
      faces:
        - 5
        - 2
    - purpose: space combat
      place: lunport
      round: 2
      role: shrike
      faces:
        - 2
        - 5
    - purpose: space combat
      place: ulurheim
      round: 1
      role: delette
      faces:
        - 4
        - 4
    - purpose: space combat
      place: ulurheim
      round: 1
      role: shrike
      faces:
        - 1
        - 6
    - purpose: space critical check
      place: lunport
      round: 1
      role: harium
      faces:
        - 3
        - 2
    - purpose: space critical check
      place: ulurheim
      round: 1
      role: delette
      faces:
        - 3
        - 3
  opening:
    owners:
      "": olmont kararia orwick
      delette: dalov anor haressa delami ishara eror st-naris elus-iv keseren ulica delette luninux new-palion rosette-prime voralane zelumheims-landing kesford branfield merfall wesami ulurheim
      harium: ulovek orund oluria garek lunstad ranai tamiron dunamby zelinheim zelena alarov harium dorholm moruris thalov quinov kalos-prime quinwick anai karina new-delen winica elami new-quinimena torora deloba ishstad new-tamis helenfield ishfall borane carimena solon thalevus ishion ulos loror new-karimos
      selis: calena helek narano carek delium shanfall ilette naressa belane kalurito carande-iii selis ranevov rosen ranis fenium ranande zanwick doris amar ara dorfall
      shrike: jorgard helumfall new-talena helessa yorette lunport falolia vendale dalfield perar kesov ranena voros halora kirane narisus new-harund galelena hala lanor wesby arito nara haliren harano shanande tamami jorande jorium balor halund rania st-branumfall boronar anford-iv lunobton
    ranks:
      "0": haressa delami ulica luninux new-palion voralane merfall ranai helumfall yorette dunamby alarov dorholm thalov falolia perar kesov voros quinwick karina winica elami new-quinimena new-harund galelena hala wesby deloba ishfall borane carimena thalevus nara harano shanande helek delium new-karimos jorium halund rania st-branumfall ilette belane carande-iii ranevov amar
      "2": arito loror
      "3": delette harium narisus selis
    industry:
      "1": delette selis
      "2": harium narisus
    holders:
      delette: 2025 2125 2224 2225 2226 2322 2323 2324 2325 2422 2424 2522
      harium: 2227 2425 2426 2428 2429 2525 2526 2527 2528 2625 2626 2627 2628 2629 2726 2727 2728 2729 2829
      selis: 2825 2826 2827 2828 2925 2926 2927 2928 3024 3025 3026 3027 3126
      shrike: 2423 2523 2524 2622 2623 2624 2722 2723 2724 2725 2822 2823 2824 2923 2924 3023
    statuses:
      contested: 2423 2424 2523 2525 2828 2925 3023
    standings:
      delette:
        Worlds: 21
        Hexes: 14
        Income: 5
        Factories: 1
        Shipyards: 0
      harium:
        Worlds: 38
        Hexes: 21
        Income: 8.75
        Factories: 1
        Shipyards: 1
      selis:
        Worlds: 22
        Hexes: 14
        Income: 5.25
        Factories: 1
        Shipyards: 0
      shrike:
        Worlds: 36
        Hexes: 18
        Income: 7.25
        Factories: 1
        Shipyards: 1
