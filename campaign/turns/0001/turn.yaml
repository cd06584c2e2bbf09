turn: 1
opened: "2026-12-30T06:48:57Z"
deadline: "2027-01-13T23:59:00Z"
commitments:
  open: 92cdd5c9d0a14cac6bb07a0eb69cbf26c9ebead6d1b6d6caeed0e9773507da93
  covert: 8c7f3d2af41d5a703874f7333228f12c5c39a4f6afb4f694e26cbf11314813ce
result:
  resolved: "2026-12-30T06:48:59Z"
  engine: 0.1.0+7f1d43e77882
  open_seed: bf577e0c499953f65c8d44350cf192b7caadfee7898b665a6dce2e23ed7db4dd
  orders:
    branara:
      - file: 0-bot-20261230-064858-999571.yaml
        sha256: b4b90a664cc03ba8e36e1547e05f23a5e8958b353f29bb9b4523dbbcf9a18479
        counted: true
    garette:
      - file: 0-bot-20261230-064859-010831.yaml
        sha256: 5e47e57b714f120a66dbbc9a4d44276a6d44f13ad28bf9731c7a7facc000ea3c
        counted: true
    mera:
      - file: 0-bot-20261230-064859-022859.yaml
        sha256: 4cc60ff7807d21f364663ba26ef44992c965455ca4c20b4a81782397e8ce29e2
        counted: true
    orca:
      - file: 0-bot-20261230-064859-030745.yaml
        sha256: 5feabfe12f264c699b792cc322b7b0d306ec0fdc4b4119cfca863e9f23dadf7d
        counted: true
  changes:
    - site: new-quinette
      name: New Quinette
      cell: "2421"
      after: mera
    - site: branund
      name: Branund
      cell: "2426"
      before: mera
      after: orca
    - site: rosium
      name: Rosium
      cell: "2426"
      before: mera
      after: orca
    - site: harium
      name: Harium
      cell: "2827"
      after: branara
    - site: ulis
      name: Ulis
      cell: "2923"
      after: garette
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
  events:
    - kind: fortune
      section: Characters
      text: Marshal Branina is now a VIP of Branara Hegemony.
      factions:
        - branara
      data:
        name: Marshal Branina
        what: vip
        other: branara
        roll: ~
    - kind: fortune
      section: Characters
      text: Marshal Caros is now a VIP of Garette Dominion.
      factions:
        - garette
      data:
        name: Marshal Caros
        what: vip
        other: garette
        roll: ~
    - kind: fortune
      section: Characters
      text: Marshal Falfield is now a VIP of Mera Empire.
      factions:
        - mera
      data:
        name: Marshal Falfield
        what: vip
        other: mera
        roll: ~
    - kind: fortune
      section: Characters
      text: Marshal Selena is now a VIP of Clan Ash Orca.
      factions:
        - orca
      data:
        name: Marshal Selena
        what: vip
        other: orca
        roll: ~
    - kind: world_taken
      section: Conquests
      text: Branara Hegemony takes the independent control world Harium (2827).
      place: "2827"
      factions:
        - branara
      data:
        world: Harium
        status: control world
        victor: branara
        loser: ~
        improvements: []
    - kind: world_taken
      section: Conquests
      text: Mera Empire takes the independent control world New Quinette (2421).
      place: "2421"
      factions:
        - mera
      data:
        world: New Quinette
        status: control world
        victor: mera
        loser: ~
        improvements: []
    - kind: world_taken
      section: Conquests
      text: Clan Ash Orca takes the control world Rosium (2426) from Mera Empire.
      place: "2426"
      factions:
        - orca
        - mera
      data:
        world: Rosium
        status: control world
        victor: orca
        loser: mera
        improvements: []
    - kind: members_surrendered
      section: Conquests
      text: "With no greater world of Mera Empire left in hex 2426, the member world Branund surrenders to Clan Ash Orca."
      place: "2426"
      factions:
        - orca
        - mera
      data:
        worlds:
          - Branund
        victor: orca
        loser: mera
    - kind: world_taken
      section: Conquests
      text: Garette Dominion takes the independent control world Ulis (2923).
      place: "2923"
      factions:
        - garette
      data:
        world: Ulis
        status: control world
        victor: garette
        loser: ~
        improvements: []
    - kind: battle
      section: Battles
      page: battle-2827
      title: Invasion of Harium
      text: Branara Hegemony took the independent world of Harium unopposed.
      blocks:
        - text: Branara Hegemony made planetfall.
        - heading: Outcome
        - text: Harium has fallen to Branara Hegemony.
      place: "2827"
      factions:
        - branara
      tally:
        attackers:
          - branara
        victors:
          - branara
      data:
        action: invasion
        world: Harium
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
      page: battle-2421
      title: Invasion of New Quinette
      text: Mera Empire claimed the independent world of New Quinette unopposed.
      blocks:
        - text: The troops of Mera Empire landed.
        - heading: Outcome
        - text: New Quinette has fallen to Mera Empire.
      place: "2421"
      factions:
        - mera
      tally:
        attackers:
          - mera
        victors:
          - mera
      data:
        action: invasion
        world: New Quinette
        owner: ~
        resumed: false
        forces:
          - factions:
              - mera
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
              - mera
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
        conqueror: mera
        aims: []
        prize: ""
    - kind: battle
      section: Battles
      page: battle-2426
      title: Invasion of Rosium
      text: Clan Ash Orca captured the Mera Empire world of Rosium after one ground battle.
      blocks:
        - text: "Clan Ash Orca fought with three units totalling 74.44 FP, with the veteran Memory of Olus at their head. Mera Empire answered with 8th Garessa Jaegers and 17th Orena Flotilla, 11.75 FP in all."
        - text: "The space forces of Mera Empire closed the approaches. In the void, Clan Ash Orca had the better of it. Mera Empire found the fuel tanks of the largest enemy ship and rallied under fire. The space forces of Mera Empire were wiped out."
          rules:
            closed the approaches: fgc.order.defensive-interdiction
            fuel tanks: fgc.combat.crit-aero
            rallied under fire: fgc.combat.crit-aero
        - text: Memory of Olus was hit in the fuel tanks. Memory of Olus was destroyed. It left a wreck that could be recovered. The screen thrown up by Mera Empire gave way.
          rules:
            wreck: fgc.naval.wreck
        - text: "Clan Ash Orca set troops down. On the ground, Clan Ash Orca mauled Mera Empire. The troops of Mera Empire were wiped out."
        - text: Among the lost were 8th Garessa Jaegers and 17th Orena Flotilla.
        - heading: Forces
        - table:
            - - Faction
              - Unit
              - Type
              - Skill
              - FP before
              - FP after
            - - Clan Ash Orca
              - Memory of Olus
              - flotilla survivors
              - veteran
              - "35.31"
              - "4.83"
            - - Clan Ash Orca
              - 10th Selar Assault Cluster
              - assault cluster
              - elite
              - "21"
              - "20.3"
            - - Clan Ash Orca
              - 10th Lanai Assault Cluster
              - assault cluster
              - veteran
              - "18.13"
              - "17.5"
            - - Mera Empire
              - 8th Garessa Jaegers
              - medium mech regiment
              - regular
              - "8"
              - destroyed
            - - Mera Empire
              - 17th Orena Flotilla
              - jumpship flotilla
              - regular
              - "3.75"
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
              - Clan Ash Orca
              - "35.31"
              - 11 (6+5)
              - 65%
              - −15%
              - "19.5"
              - "2.5"
              - "0.31"
              - won
            - - "1"
              - space
              - Mera Empire
              - "3.75"
              - 10 (4+6)
              - 60%
              - +10%
              - "2.5"
              - "3.75"
              - ""
              - wiped out
            - - "2"
              - ground
              - Clan Ash Orca
              - "44.13"
              - 5 (1+4)
              - 25%
              - ""
              - "11"
              - "1.5"
              - ""
              - won
            - - "2"
              - ground
              - Mera Empire
              - "8"
              - 4 (2+2)
              - 20%
              - ""
              - "1.5"
              - "8"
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
              - Clan Ash Orca
              - 6 (2+4)
              - nothing
            - - "Critical check, round 1"
              - Mera Empire
              - 10 (6+4)
              - "10 (6+4): fuel hit; 6 (1+5): +10% dealt, −15% taken"
            - - "Survival, round 1"
              - Clan Ash Orca
              - 8 (5+3)
              - "escorts first, leaving 28.13 FP of ship and 4.69 of escorts"
            - - "Fuel hit, round 1"
              - Clan Ash Orca
              - 10 (6+4)
              - ""
            - - "Wreck, round 1"
              - Clan Ash Orca
              - 11 (6+5)
              - recoverable
            - - Salvage
              - ""
              - 7 (1+6) +15 for an invasion
              - 22%
          rules:
            Critical check: fgc.combat.crit-check
            Survival: fgc.naval.survival
            Fuel hit: fgc.combat.crit-aero
            Wreck: fgc.naval.wreck
            Salvage: fgc.combat.salvage
            for an invasion: fgc.combat.salvage
        - heading: Losses and salvage
        - text: "Clan Ash Orca lost 31.81 FP and Mera Empire 11.75 FP. The 15.74 FP of wreckage yielded 3.5 RP of salvage, all of it for Clan Ash Orca."
          rules:
            salvage: fgc.combat.salvage
        - heading: Outcome
        - text: Rosium now belongs to Clan Ash Orca.
      place: "2426"
      factions:
        - orca
        - mera
      tally:
        attackers:
          - orca
        victors:
          - orca
        size: 86.19
      data:
        action: invasion
        world: Rosium
        owner: mera
        resumed: false
        forces:
          - factions:
              - orca
            attacking: true
            units:
              - faction: orca
                name: Memory of Olus
                type: flotilla survivors
                skill: veteran
                before: 35.31
                after: 4.83
              - faction: orca
                name: 10th Selar Assault Cluster
                type: assault cluster
                skill: elite
                before: 21
                after: 20.3
              - faction: orca
                name: 10th Lanai Assault Cluster
                type: assault cluster
                skill: veteran
                before: 18.13
                after: 17.5
            lost: 31.81
            result: won
          - factions:
              - mera
            attacking: false
            units:
              - faction: mera
                name: 8th Garessa Jaegers
                type: medium mech regiment
                skill: regular
                before: 8
                after: 0
              - faction: mera
                name: 17th Orena Flotilla
                type: jumpship flotilla
                skill: regular
                before: 3.75
                after: 0
            lost: 11.75
            result: ~
        exchanges:
          - round: 1
            arena: space
            volleys:
              - role: orca
                fp: 35.31
                held_back: 0
                roll:
                  purpose: space combat
                  place: rosium
                  round: 1
                  role: orca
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
                target: mera
                checks:
                  - roll:
                      purpose: space critical check
                      place: rosium
                      round: 1
                      role: orca
                      count: 0
                      sides: 6
                      faces:
                        - 2
                        - 4
                      forced: ~
                      reason: ""
                    against: mera
                    blunder: false
                    events: []
                    forced_retreat: false
                change_to:
                  mera: -15
                dealt_to:
                  mera: 19.5
                dealt: 19.5
                taken: 2.5
                lost: 2.5
                captured_by: {}
                recovered: 0.31
                destroyed: false
                disrupted: false
                routed: false
              - role: mera
                fp: 3.75
                held_back: 0
                roll:
                  purpose: space combat
                  place: rosium
                  round: 1
                  role: mera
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
                target: orca
                checks:
                  - roll:
                      purpose: space critical check
                      place: rosium
                      round: 1
                      role: mera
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
                          place: rosium
                          round: 1
                          role: mera
                          count: 0
                          sides: 6
                          faces:
                            - 6
                            - 4
                          forced: ~
                          reason: ""
                        effect:
                          dealt: 0
                          spared: 0
                          own_rolls: 0
                          enemy_rolls: 0
                          capture: 0
                          feat: fuel hit
                        no_ship: false
                      - roll:
                          purpose: space critical event
                          place: rosium
                          round: 1
                          role: mera
                          count: 1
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
                    forced_retreat: false
                change_to:
                  orca: 10
                dealt_to:
                  orca: 2.5
                dealt: 2.5
                taken: 19.5
                lost: 3.75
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
                fp: 44.13
                held_back: 0
                roll:
                  purpose: ground combat
                  place: rosium
                  round: 2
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
                target: mera
                checks: []
                change_to:
                  mera: 0
                dealt_to:
                  mera: 11
                dealt: 11
                taken: 1.5
                lost: 1.5
                captured_by: {}
                recovered: 0
                destroyed: false
                disrupted: false
                routed: false
              - role: mera
                fp: 8
                held_back: 0
                roll:
                  purpose: ground combat
                  place: rosium
                  round: 2
                  role: mera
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
                target: orca
                checks: []
                change_to:
                  orca: 0
                dealt_to:
                  orca: 1.5
                dealt: 1.5
                taken: 11
                lost: 8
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
              - mera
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
            what: hull screened
            factions:
              - orca
            name: Memory of Olus
            roll:
              purpose: warship survival
              place: rosium
              round: 1
              role: orca
              count: 0
              sides: 6
              faces:
                - 5
                - 3
              forced: ~
              reason: ""
            modifier: 0
            fp: 28.13
            escort_fp: 4.69
            why: ~
            percent: 0
            turns: ~
          - round: 1
            after: 1
            what: fuel hit
            factions:
              - orca
            name: Memory of Olus
            roll:
              purpose: fuel hit
              place: rosium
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
            fp: ~
            escort_fp: ~
            why: ~
            percent: 0
            turns: ~
          - round: 1
            after: 1
            what: ship lost
            factions:
              - orca
            name: Memory of Olus
            roll: ~
            modifier: 0
            fp: ~
            escort_fp: ~
            why: ~
            percent: 0
            turns: ~
          - round: 1
            after: 1
            what: wreck
            factions:
              - orca
            name: Memory of Olus
            roll:
              purpose: wreck
              place: rosium
              round: 1
              role: orca
              count: 0
              sides: 6
              faces:
                - 6
                - 5
              forced: ~
              reason: ""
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
              - mera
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
          pool: 15.74
          roll:
            purpose: salvage
            place: rosium
            round: 2
            role: ""
            count: 0
            sides: 6
            faces:
              - 1
              - 6
            forced: ~
            reason: ""
          played: 0
          percent: 22
          amount: 3.5
          raider_roll: ~
          raider_modifier: 0
          raider_percent: 0
          shares:
            orca: 3.5
        captures: {}
        result: won
        conqueror: orca
        aims: []
        prize: ""
    - kind: battle
      section: Battles
      page: battle-2923
      title: Invasion of Ulis
      text: Garette Dominion annexed the independent world of Ulis unopposed.
      blocks:
        - text: The troops of Garette Dominion landed.
        - heading: Outcome
        - text: Ulis is now held by Garette Dominion.
      place: "2923"
      factions:
        - garette
      tally:
        attackers:
          - garette
        victors:
          - garette
      data:
        action: invasion
        world: Ulis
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
      page: battle-2726
      title: Naval battle over Luneth
      text: Garette Dominion sought battle over Luneth and found no one in the way.
      blocks:
        - text: The attackers had come to blockade the hex.
          rules:
            blockade: fgc.order.blockade
        - heading: Outcome
        - text: The day went to Garette Dominion.
      place: "2726"
      factions:
        - garette
      tally:
        attackers:
          - garette
        victors:
          - garette
      data:
        action: naval battle
        world: Luneth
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
        notes: []
        ground_battles: 0
        battles_needed: 3
        raid: ~
        rounding_step: 0.25
        salvage: ~
        captures: {}
        result: unopposed
        conqueror: ~
        aims:
          - blockade
        prize: ""
    - kind: battle
      section: Battles
      page: battle-2726-2
      title: Raid on Luneth
      text: Garette Dominion beat off a raid on Luneth by Branara Hegemony.
      blocks:
        - text: "The raiders had come to scout the system. Branara Hegemony sent in the green 20th Tamano Armored Cavalry alone, at 3.6 FP. Air defence saw the raid coming, and 3.96 FP scrambled to the defence, including space forces that caught them on the way down."
        - text: "In a running fight from orbit to the surface, Garette Dominion came out ahead. Seizing on a blunder by Garette Dominion, Branara Hegemony blunted the enemy's fire. Punishing a blunder by Branara Hegemony, Garette Dominion put up a stout defence."
          rules:
            "blunted the enemy's fire": fgc.combat.crit-ground
            put up a stout defence: fgc.combat.crit-ground
        - heading: Forces
        - table:
            - - Faction
              - Unit
              - Type
              - Skill
              - FP before
              - FP after
            - - Branara Hegemony
              - 20th Tamano Armored Cavalry
              - armor regiment
              - green
              - "3.6"
              - "3.1"
            - - Garette Dominion
              - "The garrison's muster"
              - ""
              - ""
              - "3.96"
              - "3.71"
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
              - "3.6"
              - 2 (1+1)
              - 10%
              - −15%
              - "0.25"
              - "0.5"
              - ""
              - ""
            - - "1"
              - raid
              - Garette Dominion
              - "3.96"
              - 3 (1+2)
              - 15%
              - −15%
              - "0.5"
              - "0.25"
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
              - Branara Hegemony
              - 7 (6+1)
              - "detected, needing 9"
            - - Muster
              - Garette Dominion
              - 9 (6+3)
              - "up to 110% of the raid's FP"
            - - Critical check
              - Branara Hegemony
              - 9 (6+3)
              - "3 (2+1): −15% taken"
            - - Critical check
              - Garette Dominion
              - 9 (4+5)
              - "3 (2+1): −15% taken"
            - - Salvage
              - ""
              - 5 (1+4) +5 for a raid
              - 10%
          rules:
            Air defence: fgc.combat.raid
            Muster: fgc.combat.raid-defence
            Critical check: fgc.combat.crit-check
            Salvage: fgc.combat.salvage
            for a raid: fgc.combat.salvage
        - heading: Losses and salvage
        - text: Branara Hegemony lost 0.5 FP and Garette Dominion 0.25 FP. The 0.75 FP of wreckage yielded no salvage.
          rules:
            salvage: fgc.combat.salvage
        - heading: Outcome
        - text: The raid failed.
      place: "2726"
      factions:
        - branara
        - garette
      tally:
        attackers:
          - branara
        victors:
          - garette
        size: 7.56
      data:
        action: raid
        world: Luneth
        owner: garette
        resumed: false
        forces:
          - factions:
              - branara
            attacking: true
            units:
              - faction: branara
                name: 20th Tamano Armored Cavalry
                type: armor regiment
                skill: green
                before: 3.6
                after: 3.1
            lost: 0.5
            result: lost
          - factions:
              - garette
            attacking: false
            units: []
            lost: 0.25
            result: ~
        exchanges:
          - round: 1
            arena: ground
            volleys:
              - role: branara
                fp: 3.6
                held_back: 0
                roll:
                  purpose: ground combat
                  place: luneth/raid/branara
                  round: 1
                  role: branara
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
                checks:
                  - roll:
                      purpose: ground critical check
                      place: luneth/raid/branara
                      round: 1
                      role: branara
                      count: 0
                      sides: 6
                      faces:
                        - 6
                        - 3
                      forced: ~
                      reason: ""
                    against: garette
                    blunder: true
                    events:
                      - roll:
                          purpose: ground critical event
                          place: luneth/raid/branara
                          round: 1
                          role: branara
                          count: 0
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
                    forced_retreat: false
                change_to:
                  garette: -15
                dealt_to:
                  garette: 0.25
                dealt: 0.25
                taken: 0.5
                lost: 0.5
                captured_by: {}
                recovered: 0
                destroyed: false
                disrupted: false
                routed: false
              - role: garette
                fp: 3.96
                held_back: 0
                roll:
                  purpose: ground combat
                  place: luneth/raid/branara
                  round: 1
                  role: garette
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
                target: branara
                checks:
                  - roll:
                      purpose: ground critical check
                      place: luneth/raid/branara
                      round: 1
                      role: garette
                      count: 0
                      sides: 6
                      faces:
                        - 4
                        - 5
                      forced: ~
                      reason: ""
                    against: branara
                    blunder: true
                    events:
                      - roll:
                          purpose: ground critical event
                          place: luneth/raid/branara
                          round: 1
                          role: garette
                          count: 0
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
                    forced_retreat: false
                change_to:
                  branara: -15
                dealt_to:
                  branara: 0.5
                dealt: 0.5
                taken: 0.25
                lost: 0.25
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
            place: luneth/raid/branara
            round: 1
            role: branara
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
            place: luneth/raid/branara
            round: 1
            role: branara
            count: 0
            sides: 6
            faces:
              - 6
              - 3
            forced: ~
            reason: ""
          muster_modifier: 0
          muster_percent: 110
          mustered: 3.96
          intercepted: true
          loot: 0
          demolition: ~
          destroyed: false
        rounding_step: 0.25
        salvage:
          pool: 0.75
          roll:
            purpose: salvage
            place: luneth/raid/branara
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
          amount: 0
          raider_roll: ~
          raider_modifier: 0
          raider_percent: 0
          shares:
            garette: 0
        captures: {}
        result: lost
        conqueror: ~
        aims: []
        prize: ""
    - kind: battle
      section: Battles
      page: battle-2723
      title: Raid on Shanison Prime
      text: Raiders from Mera Empire struck the Garette Dominion world of Shanison Prime and beat the defenders. The scouts got away with a survey of the system.
      blocks:
        - text: "The raiders had come to scout the system. Mera Empire fielded 18th Ishito's World Light Horse, 7 FP strong. The alarm went up on the way in, and 5.25 FP turned out to meet the raiders."
        - text: "When the troops met, Mera Empire mauled Garette Dominion. Seizing on a blunder by Garette Dominion, Mera Empire blunted the enemy's fire."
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
              - "18th Ishito's World Light Horse"
              - light mech regiment
              - regular
              - "7"
              - "6.25"
            - - Garette Dominion
              - "The garrison's muster"
              - ""
              - ""
              - "5.25"
              - "3.5"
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
              - "7"
              - 5 (4+1)
              - 25%
              - ""
              - "1.75"
              - "0.75"
              - ""
              - won
            - - "1"
              - ground
              - Garette Dominion
              - "5.25"
              - 3 (1+2)
              - 15%
              - −5%
              - "0.75"
              - "1.75"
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
              - Mera Empire
              - 8 (2+6)
              - "detected, needing 9"
            - - Muster
              - Garette Dominion
              - 3 (1+2)
              - "up to 75% of the raid's FP"
            - - Critical check
              - Mera Empire
              - 8 (4+4)
              - "10 (5+5): −5% taken"
            - - Salvage
              - ""
              - 7 (2+5) +5 for a raid
              - 12%
            - - "Raiders' share"
              - Mera Empire
              - 9 (5+4) +2 for success
              - 100%
          rules:
            Air defence: fgc.combat.raid
            Muster: fgc.combat.raid-defence
            Critical check: fgc.combat.crit-check
            Salvage: fgc.combat.salvage
            for a raid: fgc.combat.salvage
            "Raiders' share": fgc.combat.raid-salvage
            for success: fgc.combat.raid-salvage
        - heading: Losses and salvage
        - text: "Mera Empire lost 0.75 FP and Garette Dominion 1.75 FP. The 2.5 FP of wreckage yielded 0.25 RP of salvage, all of it for Mera Empire."
          rules:
            salvage: fgc.combat.salvage
        - heading: Outcome
        - text: The raid achieved its aim.
      place: "2723"
      factions:
        - mera
        - garette
      tally:
        attackers:
          - mera
        victors:
          - mera
        size: 12.25
      data:
        action: raid
        world: Shanison Prime
        owner: garette
        resumed: false
        forces:
          - factions:
              - mera
            attacking: true
            units:
              - faction: mera
                name: "18th Ishito's World Light Horse"
                type: light mech regiment
                skill: regular
                before: 7
                after: 6.25
            lost: 0.75
            result: won
          - factions:
              - garette
            attacking: false
            units: []
            lost: 1.75
            result: ~
        exchanges:
          - round: 1
            arena: ground
            volleys:
              - role: mera
                fp: 7
                held_back: 0
                roll:
                  purpose: ground combat
                  place: shanison-prime/raid/mera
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
                checks:
                  - roll:
                      purpose: ground critical check
                      place: shanison-prime/raid/mera
                      round: 1
                      role: mera
                      count: 0
                      sides: 6
                      faces:
                        - 4
                        - 4
                      forced: ~
                      reason: ""
                    against: garette
                    blunder: true
                    events:
                      - roll:
                          purpose: ground critical event
                          place: shanison-prime/raid/mera
                          round: 1
                          role: mera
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
                  garette: 0
                dealt_to:
                  garette: 1.75
                dealt: 1.75
                taken: 0.75
                lost: 0.75
                captured_by: {}
                recovered: 0
                destroyed: false
                disrupted: false
                routed: false
              - role: garette
                fp: 5.25
                held_back: 0
                roll:
                  purpose: ground combat
                  place: shanison-prime/raid/mera
                  round: 1
                  role: garette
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
                target: mera
                checks: []
                change_to:
                  mera: -5
                dealt_to:
                  mera: 0.75
                dealt: 0.75
                taken: 1.75
                lost: 1.75
                captured_by: {}
                recovered: 0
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
          objective: recon
          facility: ~
          entry: open
          transit:
            purpose: raid transit
            place: shanison-prime/raid/mera
            round: 1
            role: mera
            count: 0
            sides: 6
            faces:
              - 2
              - 6
            forced: ~
            reason: ""
          transit_from: 9
          detected: true
          muster:
            purpose: raid muster
            place: shanison-prime/raid/mera
            round: 1
            role: mera
            count: 0
            sides: 6
            faces:
              - 1
              - 2
            forced: ~
            reason: ""
          muster_modifier: 0
          muster_percent: 75
          mustered: 5.25
          intercepted: false
          loot: 0
          demolition: ~
          destroyed: false
        rounding_step: 0.25
        salvage:
          pool: 2.5
          roll:
            purpose: salvage
            place: shanison-prime/raid/mera
            round: 1
            role: ""
            count: 0
            sides: 6
            faces:
              - 2
              - 5
            forced: ~
            reason: ""
          played: 0
          percent: 12
          amount: 0.25
          raider_roll:
            purpose: raid salvage
            place: shanison-prime/raid/mera
            round: 1
            role: mera
            count: 0
            sides: 6
            faces:
              - 5
              - 4
            forced: ~
            reason: ""
          raider_modifier: 2
          raider_percent: 100
          shares:
            mera: 0.25
            garette: 0
        captures: {}
        result: won
        conqueror: ~
        aims: []
        prize: ""
    - kind: battle
      section: Battles
      page: battle-2726-3
      title: Raid on Valeva
      text: Garette Dominion raided the Branara Hegemony world of Valeva and found no one in the way. The plunder came to 0.25 RP.
      blocks:
        - text: "The raid slipped past air defence, and no defenders turned out."
        - heading: The dice
        - table:
            - - Rolled for
              - Side
              - Roll
              - Result
            - - Air defence
              - Garette Dominion
              - 10 (6+4)
              - unseen
            - - Muster
              - Branara Hegemony
              - 8 (3+5)
              - "up to 100% of the raid's FP"
          rules:
            Air defence: fgc.combat.raid
            Muster: fgc.combat.raid-defence
        - heading: Outcome
        - text: The raid succeeded.
      place: "2726"
      factions:
        - garette
        - branara
      tally:
        attackers:
          - garette
        victors:
          - garette
      data:
        action: raid
        world: Valeva
        owner: branara
        resumed: false
        forces:
          - factions:
              - garette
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
          transit_from: 9
          detected: false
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
        aims: []
        prize: ""
    - kind: battle
      section: Battles
      page: battle-2325
      title: Raid on Yarburg
      text: Raiders from Clan Ash Orca struck the Mera Empire world of Yarburg and overcame the garrison. The scouts got away with a survey of the system.
      blocks:
        - text: "The aim was to learn what guarded the system. Clan Ash Orca sent in 6th Rosis Provisional Cluster, 7.5 FP strong. The approach was spotted, and 6.75 FP mustered in time."
        - text: "On the ground, Clan Ash Orca came out ahead."
        - heading: Forces
        - table:
            - - Faction
              - Unit
              - Type
              - Skill
              - FP before
              - FP after
            - - Clan Ash Orca
              - 6th Rosis Provisional Cluster
              - second-line cluster
              - regular
              - "7.5"
              - "6"
            - - Mera Empire
              - "The garrison's muster"
              - ""
              - ""
              - "6.75"
              - "4.7"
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
              - "7.5"
              - 6 (3+3)
              - 30%
              - ""
              - "2.25"
              - "1.75"
              - "0.25"
              - won
            - - "1"
              - ground
              - Mera Empire
              - "6.75"
              - 5 (1+4)
              - 25%
              - ""
              - "1.75"
              - "2.25"
              - "0.2"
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
              - Clan Ash Orca
              - 7 (3+4)
              - "detected, needing 9"
            - - Muster
              - Mera Empire
              - 5 (2+3)
              - "up to 90% of the raid's FP"
            - - Salvage
              - ""
              - 7 (2+5) +5 for a raid
              - 12%
            - - "Raiders' share"
              - Clan Ash Orca
              - 7 (5+2) +2 for success
              - 80%
          rules:
            Air defence: fgc.combat.raid
            Muster: fgc.combat.raid-defence
            Salvage: fgc.combat.salvage
            for a raid: fgc.combat.salvage
            "Raiders' share": fgc.combat.raid-salvage
            for success: fgc.combat.raid-salvage
        - heading: Losses and salvage
        - text: "Clan Ash Orca lost 1.5 FP and Mera Empire 2.05 FP. The 4 FP of wreckage yielded 0.5 RP of salvage, all of it for Clan Ash Orca."
          rules:
            salvage: fgc.combat.salvage
        - heading: Outcome
        - text: The raid achieved its aim.
      place: "2325"
      factions:
        - orca
        - mera
      tally:
        attackers:
          - orca
        victors:
          - orca
        size: 14.25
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
                name: 6th Rosis Provisional Cluster
                type: second-line cluster
                skill: regular
                before: 7.5
                after: 6
            lost: 1.5
            result: won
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
                fp: 7.5
                held_back: 0
                roll:
                  purpose: ground combat
                  place: yarburg/raid/orca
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
                target: mera
                checks: []
                change_to:
                  mera: 0
                dealt_to:
                  mera: 2.25
                dealt: 2.25
                taken: 1.75
                lost: 1.75
                captured_by: {}
                recovered: 0.25
                destroyed: false
                disrupted: false
                routed: false
              - role: mera
                fp: 6.75
                held_back: 0
                roll:
                  purpose: ground combat
                  place: yarburg/raid/orca
                  round: 1
                  role: mera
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
                target: orca
                checks: []
                change_to:
                  orca: 0
                dealt_to:
                  orca: 1.75
                dealt: 1.75
                taken: 2.25
                lost: 2.25
                captured_by: {}
                recovered: 0.2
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
            place: yarburg/raid/orca
            round: 1
            role: orca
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
            place: yarburg/raid/orca
            round: 1
            role: orca
            count: 0
            sides: 6
            faces:
              - 2
              - 3
            forced: ~
            reason: ""
          muster_modifier: 0
          muster_percent: 90
          mustered: 6.75
          intercepted: false
          loot: 0
          demolition: ~
          destroyed: false
        rounding_step: 0.25
        salvage:
          pool: 4
          roll:
            purpose: salvage
            place: yarburg/raid/orca
            round: 1
            role: ""
            count: 0
            sides: 6
            faces:
              - 2
              - 5
            forced: ~
            reason: ""
          played: 0
          percent: 12
          amount: 0.5
          raider_roll:
            purpose: raid salvage
            place: yarburg/raid/orca
            round: 1
            role: orca
            count: 0
            sides: 6
            faces:
              - 5
              - 2
            forced: ~
            reason: ""
          raider_modifier: 2
          raider_percent: 80
          shares:
            orca: 0.5
            mera: 0
        captures: {}
        result: won
        conqueror: ~
        aims: []
        prize: ""
    - kind: status_changed
      section: Realms
      text: "Hex 2426 (Branund, Lanai, Rosium and Wesette) is no longer contested."
      place: "2426"
      factions:
        - orca
      data:
        status: contested
        begins: false
        worlds:
          - Branund
          - Lanai
          - Rosium
          - Wesette
    - kind: status_changed
      section: Realms
      text: "Hex 2726 (Luneth, Tamor and Valeva) is blockaded: its RP are frozen, and forces must run the blockade to pass."
      place: "2726"
      factions:
        - branara
        - garette
      data:
        status: blockaded
        begins: true
        worlds:
          - Luneth
          - Tamor
          - Valeva
  rolls:
    - purpose: fuel hit
      place: rosium
      round: 1
      role: mera
      faces:
        - 6
        - 4
    - purpose: ground combat
      place: luneth/raid/branara
      round: 1
      role: branara
      faces:
        - 1
        - 1
    - purpose: ground combat
      place: luneth/raid/branara
      round: 1
      role: garette
      faces:
        - 1
        - 2
    - purpose: ground combat
      place: rosium
      round: 2
      role: mera
      faces:
        - 2
        - 2
    - purpose: ground combat
      place: rosium
      round: 2
      role: orca
      faces:
        - 1
        - 4
    - purpose: ground combat
      place: shanison-prime/raid/mera
      round: 1
      role: garette
      faces:
        - 1
        - 2
    - purpose: ground combat
      place: shanison-prime/raid/mera
      round: 1
      role: mera
      faces:
        - 4
        - 1
    - purpose: ground combat
      place: yarburg/raid/orca
      round: 1
      role: mera
      faces:
        - 1
        - 4
    - purpose: ground combat
      place: yarburg/raid/orca
      round: 1
      role: orca
      faces:
        - 3
        - 3
    - purpose: ground critical check
      place: luneth/raid/branara
      round: 1
      role: branara
      faces:
        - 6
        - 3
    - purpose: ground critical check
      place: luneth/raid/branara
      round: 1
      role: garette
      faces:
        - 4
        - 5
    - purpose: ground critical check
      place: shanison-prime/raid/mera
      round: 1
      role: mera
      faces:
        - 4
        - 4
    - purpose: ground critical event
      place: luneth/raid/branara
      round: 1
      role: branara
      faces:
        - 2
        - 1
    - purpose: ground critical event
      place: luneth/raid/branara
      round: 1
      role: garette
      faces:
        - 2
        - 1
    - purpose: ground critical event
      place: shanison-prime/raid/mera
      round: 1
      role: mera
      faces:
        - 5
        - 5
    - purpose: raid muster
      place: luneth/raid/branara
      round: 1
      role: branara
      faces:
        - 6
        - 3
    - purpose: raid muster
      place: shanison-prime/raid/mera
      round: 1
      role: mera
      faces:
        - 1
        - 2
    - purpose: raid muster
      place: valeva/raid/garette
      round: 1
      role: garette
      faces:
        - 3
        - 5
    - purpose: raid muster
      place: yarburg/raid/orca
      round: 1
      role: orca
      faces:
        - 2
        - 3
    - purpose: raid salvage
      place: shanison-prime/raid/mera
      round: 1
      role: mera
      faces:
        - 5
        - 4
    - purpose: raid salvage
      place: yarburg/raid/orca
      round: 1
      role: orca
      faces:
        - 5
        - 2
    - purpose: raid transit
      place: luneth/raid/branara
      round: 1
      role: branara
      faces:
        - 6
        - 1
    - purpose: raid transit
      place: shanison-prime/raid/mera
      round: 1
      role: mera
      faces:
        - 2
        - 6
    - purpose: raid transit
      place: valeva/raid/garette
      round: 1
      role: garette
      faces:
        - 6
        - 4
    - purpose: raid transit
      place: yarburg/raid/orca
      round: 1
      role: orca
      faces:
        - 3
        - 4
    - purpose: salvage
      place: luneth/raid/branara
      round: 1
      faces:
        - 1
        - 4
    - purpose: salvage
      place: rosium
      round: 2
      faces:
        - 1
        - 6
    - purpose: salvage
      place: shanison-prime/raid/mera
      round: 1
      faces:
        - 2
        - 5
    - purpose: salvage
      place: yarburg/raid/orca
      round: 1
      faces:
        - 2
        - 5
    - purpose: space combat
      place: rosium
      round: 1
      role: mera
      faces:
        - 4
        - 6
    - purpose: space combat
      place: rosium
      round: 1
      role: orca
      faces:
        - 6
        - 5
    - purpose: space critical check
      place: rosium
      round: 1
      role: mera
      faces:
        - 6
        - 4
    - purpose: space critical check
      place: rosium
      round: 1
      role: orca
      faces:
        - 2
        - 4
    - purpose: space critical event
      place: rosium
      round: 1
      role: mera
      faces:
        - 6
        - 4
    - purpose: space critical event
      place: rosium
      round: 1
      role: mera
      count: 1
      faces:
        - 1
        - 5
    - purpose: warship survival
      place: rosium
      round: 1
      role: orca
      faces:
        - 5
        - 3
    - purpose: wreck
      place: rosium
      round: 1
      role: orca
      faces:
        - 6
        - 5
  opening:
    owners:
      "": new-quinette kesor harium ulis lorane-prime thalidai
      branara: yarami olstad kalano uloss-landing ilina uldale noredai wesara elar tamano branara winus tamor valeva anons-landing arena haruldale helash amedica delamfords-landing
      garette: port-belstad shanison-prime belus lorund fenfield fenica new-lanande port-karica luneth doron loressa merande belara halorora mirash new-quinina kararos lanulton branos garette coren fenette terai-iv faldale rosia helium quinane solia kalovek paldale corais-landing fenora
      mera: orash valena anos jorburg analena dunimora narette rania yarburg balande norund port-kesami orena perisessa ranfall yaranion falus-iv kalium mera balobion quiniliums-world branund rosium olmont elheim shanette kaldale selund solande wesano balimande loron vorfield kirorande eros st-ulia garheim mirane new-thalina talov borulane garessa randale ishitos-world belis venium
      orca: lunen ashis olus salomar selar galholm galos oron-iv rosis selimek lanai wesette calisito dunande mala palara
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
      mera: 2224 2225 2323 2324 2325 2422 2423 2424 2425 2521 2522 2523 2525 2621 2622 2623 2624 2625 2722
      orca: 2226 2228 2326 2328 2329 2426 2427
    statuses:
      contested: 2426 2723 2726
    standings:
      branara:
        Worlds: 20
        Hexes: 12
        Income: 5
        Factories: 1
        Shipyards: 0
      garette:
        Worlds: 32
        Hexes: 18
        Income: 8
        Factories: 1
        Shipyards: 1
      mera:
        Worlds: 46
        Hexes: 21
        Income: 10.25
        Factories: 2
        Shipyards: 1
      orca:
        Worlds: 16
        Hexes: 7
        Income: 3.75
        Factories: 1
        Shipyards: 0
