turn: 2
opened: "2026-12-25T19:44:57Z"
deadline: "2027-01-08T23:59:00Z"
commitments:
  open: 99a29d1897c5550218977a3b1c9f92a193b5008961cc62fa460fc04bb75fd312
  covert: 139bd5894b29dc96e763bd2f543db503753810b2c7325a763faca3369c0ac197
result:
  resolved: "2026-12-25T19:44:59Z"
  engine: 0.1.0+3e15205de913
  open_seed: 6d6716f644f706cae825f18b0ed5e63995240b7360688a30d7632a91898f2083
  orders:
    delette:
      - file: 0-bot-20261225-194458-977595.yaml
        sha256: 7ff4b5dd31ebc2d2e2eb37a1cc509f57d28a2a3ab005bd8ad30aa23998cb2e24
        counted: true
    harium:
      - file: 0-bot-20261225-194459-000836.yaml
        sha256: 993d13bf880f41533af76521efab75028c5c91e5252d92f5b2ce9169c09c41de
        counted: true
    selis:
      - file: 0-bot-20261225-194459-016683.yaml
        sha256: 35323a70bac4fa156733dc0485c603d50fef0af1e979f915b8dc4f8327d2c022
        counted: true
    shrike:
      - file: 0-bot-20261225-194459-031270.yaml
        sha256: a9bbff31f51e1500486753764739d96e2261f419693bea57e4558a1632c52a08
        counted: true
  changes:
    - site: halora
      name: Halora
      cell: "2722"
      after: shrike
    - site: deloba
      name: Deloba
      cell: "2726"
      before: shrike
      after: harium
    - site: new-tamis
      name: New Tamis
      cell: "2726"
      before: shrike
      after: harium
    - site: fenium
      name: Fenium
      cell: "3024"
      before: shrike
      after: selis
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
  events:
    - kind: world_taken
      section: Conquests
      text: Selis Hegemony takes the control world Fenium (3024) from Clan Dusk Shrike.
      place: "3024"
      factions:
        - selis
        - shrike
      data:
        world: Fenium
        status: control world
        victor: selis
        loser: shrike
        improvements: []
    - kind: world_taken
      section: Conquests
      text: Clan Dusk Shrike takes the independent control world Halora (2722).
      place: "2722"
      factions:
        - shrike
      data:
        world: Halora
        status: control world
        victor: shrike
        loser: ~
        improvements: []
    - kind: world_taken
      section: Conquests
      text: Harium Commonwealth takes the control world New Tamis (2726) from Clan Dusk Shrike.
      place: "2726"
      factions:
        - harium
        - shrike
      data:
        world: New Tamis
        status: control world
        victor: harium
        loser: shrike
        improvements: []
    - kind: members_surrendered
      section: Conquests
      text: "With no greater world of Clan Dusk Shrike left in hex 2726, the member world Deloba surrenders to Harium Commonwealth."
      place: "2726"
      factions:
        - harium
        - shrike
      data:
        worlds:
          - Deloba
        victor: harium
        loser: shrike
    - kind: battle
      section: Battles
      page: battle-3024
      title: Invasion of Fenium
      text: Selis Hegemony seized Fenium from Clan Dusk Shrike after one ground battle.
      blocks:
        - text: "Selis Hegemony fielded the green 19th Doris Highlanders and 18th Doris Aerospace Wing, 14.15 FP between them. Clan Dusk Shrike countered with 13th Deloba Provisional Cluster and 20th Balor Naval Star, 11.75 FP between them."
        - text: "The space forces of Clan Dusk Shrike stood between the troops and the surface. When the space forces closed, Clan Dusk Shrike mauled Selis Hegemony."
          rules:
            stood between the troops and the surface: fgc.order.defensive-interdiction
        - text: "In another clash in space, Selis Hegemony turned the tables. The screen thrown up by Clan Dusk Shrike gave way."
        - text: "In another clash in space, Selis Hegemony kept the upper hand. The troops of Selis Hegemony landed. On the ground, Selis Hegemony mauled Clan Dusk Shrike. The troops of Clan Dusk Shrike were routed. The forces of Clan Dusk Shrike pulled back."
        - text: "For Clan Dusk Shrike, 13th Deloba Provisional Cluster bore the brunt, losing 5.5 of 6.75 FP."
        - heading: Forces
        - table:
            - - Faction
              - Unit
              - Type
              - Skill
              - FP before
              - FP after
            - - Selis Hegemony
              - 19th Doris Highlanders
              - heavy mech regiment
              - green
              - "8.4"
              - "6.6"
            - - Selis Hegemony
              - 18th Doris Aerospace Wing
              - aerospace wing
              - regular
              - "5.75"
              - "3"
            - - Clan Dusk Shrike
              - 13th Deloba Provisional Cluster
              - second-line cluster
              - regular
              - "6.75"
              - "1.25"
            - - Clan Dusk Shrike
              - 20th Balor Naval Star
              - jumpship flotilla
              - regular
              - "5"
              - "0.75"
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
              - Selis Hegemony
              - "5.75"
              - 2 (1+1)
              - 10%
              - ""
              - "0.5"
              - "1.5"
              - "0.25"
              - ""
            - - "1"
              - space
              - Clan Dusk Shrike
              - "5"
              - 6 (2+4)
              - 30%
              - ""
              - "1.5"
              - "0.5"
              - ""
              - won
            - - "2"
              - space
              - Selis Hegemony
              - "4.5"
              - 8 (4+4)
              - 50%
              - ""
              - "2.25"
              - "1"
              - ""
              - won
            - - "2"
              - space
              - Clan Dusk Shrike
              - "4.5"
              - 4 (3+1)
              - 20%
              - ""
              - "1"
              - "2.25"
              - "0.25"
              - ""
            - - "3"
              - space
              - Selis Hegemony
              - "3.5"
              - 9 (4+5)
              - 55%
              - ""
              - "2"
              - "0.5"
              - ""
              - won
            - - "3"
              - space
              - Clan Dusk Shrike
              - "2.5"
              - 4 (3+1)
              - 20%
              - ""
              - "0.5"
              - "2"
              - "0.25"
              - ""
            - - "3"
              - ground
              - Selis Hegemony
              - "8.4"
              - 12 (6+6)
              - 70%
              - ""
              - "6"
              - "2"
              - "0.2"
              - won
            - - "3"
              - ground
              - Clan Dusk Shrike
              - "6.75"
              - 6 (5+1)
              - 30%
              - ""
              - "2"
              - "6"
              - "0.5"
              - routed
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
            - - "Critical check, round 1"
              - Clan Dusk Shrike
              - 7 (1+6)
              - nothing
            - - "Critical check, round 2"
              - Selis Hegemony
              - 6 (3+3)
              - nothing
            - - "Critical check, round 3"
              - Selis Hegemony
              - 3 (1+2)
              - nothing
            - - "Critical check, round 3"
              - Selis Hegemony
              - 6 (5+1)
              - nothing
            - - Salvage
              - ""
              - 3 (1+2) +15 for an invasion
              - 18%
          rules:
            Critical check: fgc.combat.crit-check
            Salvage: fgc.combat.salvage
            for an invasion: fgc.combat.salvage
        - heading: Losses and salvage
        - text: "Selis Hegemony lost 4.55 FP and Clan Dusk Shrike 9.75 FP. Out of 15.75 FP of wreckage came 2.75 RP of salvage, all of it for Selis Hegemony."
          rules:
            salvage: fgc.combat.salvage
        - heading: Outcome
        - text: Fenium is now held by Selis Hegemony.
      place: "3024"
      factions:
        - selis
        - shrike
      tally:
        attackers:
          - selis
        victors:
          - selis
        size: 25.9
      data:
        action: invasion
        world: Fenium
        owner: shrike
        resumed: false
        forces:
          - factions:
              - selis
            attacking: true
            units:
              - faction: selis
                name: 19th Doris Highlanders
                type: heavy mech regiment
                skill: green
                before: 8.4
                after: 6.6
              - faction: selis
                name: 18th Doris Aerospace Wing
                type: aerospace wing
                skill: regular
                before: 5.75
                after: 3
            lost: 4.55
            result: won
          - factions:
              - shrike
            attacking: false
            units:
              - faction: shrike
                name: 13th Deloba Provisional Cluster
                type: second-line cluster
                skill: regular
                before: 6.75
                after: 1.25
              - faction: shrike
                name: 20th Balor Naval Star
                type: jumpship flotilla
                skill: regular
                before: 5
                after: 0.75
            lost: 9.75
            result: ~
        exchanges:
          - round: 1
            arena: space
            volleys:
              - role: selis
                fp: 5.75
                held_back: 0
                roll:
                  purpose: space combat
                  place: fenium
                  round: 1
                  role: selis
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
                target: shrike
                checks: []
                change_to:
                  shrike: 0
                dealt_to:
                  shrike: 0.5
                dealt: 0.5
                taken: 1.5
                lost: 1.5
                captured_by: {}
                recovered: 0.25
                destroyed: false
                disrupted: false
                routed: false
              - role: shrike
                fp: 5
                held_back: 0
                roll:
                  purpose: space combat
                  place: fenium
                  round: 1
                  role: shrike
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
                target: selis
                checks:
                  - roll:
                      purpose: space critical check
                      place: fenium
                      round: 1
                      role: shrike
                      count: 0
                      sides: 6
                      faces:
                        - 1
                        - 6
                      forced: ~
                      reason: ""
                    against: selis
                    blunder: true
                    events: []
                    forced_retreat: false
                change_to:
                  selis: 0
                dealt_to:
                  selis: 1.5
                dealt: 1.5
                taken: 0.5
                lost: 0.5
                captured_by: {}
                recovered: 0
                destroyed: false
                disrupted: false
                routed: false
            winner: shrike
            played: false
            tied: false
          - round: 2
            arena: space
            volleys:
              - role: selis
                fp: 4.5
                held_back: 0
                roll:
                  purpose: space combat
                  place: fenium
                  round: 2
                  role: selis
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
                      place: fenium
                      round: 2
                      role: selis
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
                  shrike: 2.25
                dealt: 2.25
                taken: 1
                lost: 1
                captured_by: {}
                recovered: 0
                destroyed: false
                disrupted: false
                routed: false
              - role: shrike
                fp: 4.5
                held_back: 0
                roll:
                  purpose: space combat
                  place: fenium
                  round: 2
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
                target: selis
                checks: []
                change_to:
                  selis: 0
                dealt_to:
                  selis: 1
                dealt: 1
                taken: 2.25
                lost: 2.25
                captured_by: {}
                recovered: 0.25
                destroyed: false
                disrupted: false
                routed: false
            winner: selis
            played: false
            tied: false
          - round: 3
            arena: space
            volleys:
              - role: selis
                fp: 3.5
                held_back: 0
                roll:
                  purpose: space combat
                  place: fenium
                  round: 3
                  role: selis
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
                      place: fenium
                      round: 3
                      role: selis
                      count: 0
                      sides: 6
                      faces:
                        - 1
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
                  shrike: 2
                dealt: 2
                taken: 0.5
                lost: 0.5
                captured_by: {}
                recovered: 0
                destroyed: false
                disrupted: false
                routed: false
              - role: shrike
                fp: 2.5
                held_back: 0
                roll:
                  purpose: space combat
                  place: fenium
                  round: 3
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
                target: selis
                checks: []
                change_to:
                  selis: 0
                dealt_to:
                  selis: 0.5
                dealt: 0.5
                taken: 2
                lost: 2
                captured_by: {}
                recovered: 0.25
                destroyed: false
                disrupted: false
                routed: false
            winner: selis
            played: false
            tied: false
          - round: 3
            arena: ground
            volleys:
              - role: selis
                fp: 8.4
                held_back: 0
                roll:
                  purpose: ground combat
                  place: fenium
                  round: 3
                  role: selis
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
                target: shrike
                checks:
                  - roll:
                      purpose: ground critical check
                      place: fenium
                      round: 3
                      role: selis
                      count: 0
                      sides: 6
                      faces:
                        - 5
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
                  shrike: 6
                dealt: 6
                taken: 2
                lost: 2
                captured_by: {}
                recovered: 0.2
                destroyed: false
                disrupted: false
                routed: false
              - role: shrike
                fp: 6.75
                held_back: 0
                roll:
                  purpose: ground combat
                  place: fenium
                  round: 3
                  role: shrike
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
                target: selis
                checks: []
                change_to:
                  selis: 0
                dealt_to:
                  selis: 2
                dealt: 2
                taken: 6
                lost: 6
                captured_by: {}
                recovered: 0.5
                destroyed: false
                disrupted: false
                routed: true
            winner: selis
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
          - round: 2
            after: 2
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
          - round: 3
            after: 3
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
          - round: 4
            after: 4
            what: withdraws
            factions:
              - shrike
            name: ""
            roll: ~
            modifier: 0
            fp: ~
            escort_fp: ~
            why: routed
            percent: 0
            turns: ~
        ground_battles: 1
        battles_needed: 3
        raid: ~
        rounding_step: 0.25
        salvage:
          pool: 15.75
          roll:
            purpose: salvage
            place: fenium
            round: 4
            role: ""
            count: 0
            sides: 6
            faces:
              - 1
              - 2
            forced: ~
            reason: ""
          played: 0
          percent: 18
          amount: 2.75
          raider_roll: ~
          raider_modifier: 0
          raider_percent: 0
          shares:
            selis: 2.75
        captures: {}
        result: won
        conqueror: selis
        aims: []
        prize: ""
    - kind: battle
      section: Battles
      page: battle-2722
      title: Invasion of Halora
      text: Clan Dusk Shrike took the independent world of Halora without a shot fired.
      blocks:
        - text: The troops of Clan Dusk Shrike landed.
        - heading: Outcome
        - text: Halora has fallen to Clan Dusk Shrike.
      place: "2722"
      factions:
        - shrike
      tally:
        attackers:
          - shrike
        victors:
          - shrike
      data:
        action: invasion
        world: Halora
        owner: ~
        resumed: false
        forces:
          - factions:
              - shrike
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
              - shrike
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
        conqueror: shrike
        aims: []
        prize: ""
    - kind: battle
      section: Battles
      page: battle-2726
      title: Invasion of New Tamis
      text: Harium Commonwealth captured the Clan Dusk Shrike world of New Tamis after one ground battle.
      blocks:
        - text: "Harium Commonwealth sent in three units totalling 29 FP, with the green Wrath of Elami at their head. Clan Dusk Shrike countered with 21.88 FP, built around the elite 10th Perar Talon Cluster and 17th Perar Wing Cluster."
        - text: "The space forces of Clan Dusk Shrike stood between the troops and the surface. In space, Harium Commonwealth came out ahead. Clan Dusk Shrike cut off an enemy detachment. Harium Commonwealth lost 0.64 FP as captives. The space forces of Clan Dusk Shrike were thrown into disorder."
          rules:
            stood between the troops and the surface: fgc.order.defensive-interdiction
            cut off an enemy detachment: fgc.combat.crit-aero
        - text: The interdiction by Clan Dusk Shrike was broken.
        - text: "In another clash in space, Clan Dusk Shrike turned the tables. Clan Dusk Shrike encircled part of the enemy. Harium Commonwealth lost 0.33 FP as captives. The space forces of Harium Commonwealth were left reeling."
          rules:
            encircled part of the enemy: fgc.combat.crit-aero
        - text: "The troops of Harium Commonwealth landed. On the surface, Harium Commonwealth outfought Clan Dusk Shrike. The forces of Clan Dusk Shrike withdrew, having lost as much as their orders allow."
        - text: "For Harium Commonwealth, Wrath of Elami bore the brunt, losing 8.97 of 12.4 FP."
        - heading: Forces
        - table:
            - - Faction
              - Unit
              - Type
              - Skill
              - FP before
              - FP after
            - - Harium Commonwealth
              - Wrath of Elami
              - destroyer
              - green
              - "12.4"
              - "3.43"
            - - Harium Commonwealth
              - 10th Ulos Guards
              - heavy mech regiment
              - green
              - "10.2"
              - "8.56"
            - - Harium Commonwealth
              - 20th Zelena Uhlans
              - medium mech regiment
              - green
              - "6.4"
              - "5.44"
            - - Clan Dusk Shrike
              - 10th Perar Talon Cluster
              - striker cluster
              - elite
              - "10.13"
              - "4.13"
            - - Clan Dusk Shrike
              - 17th Perar Wing Cluster
              - aerospace cluster
              - regular
              - "6.75"
              - "2.06"
            - - Clan Dusk Shrike
              - 1st Perar Wing Cluster
              - aerospace cluster
              - regular
              - "5"
              - "1.44"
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
              - Harium Commonwealth
              - "12.4"
              - 10 (6+4)
              - 60%
              - ""
              - "7.5"
              - "6"
              - "0.64"
              - "0.6"
              - won
            - - "1"
              - space
              - Clan Dusk Shrike
              - "11.75"
              - 8 (5+3)
              - 50%
              - ""
              - "6"
              - "7.5"
              - ""
              - "0.75"
              - disrupted
            - - "2"
              - space
              - Harium Commonwealth
              - "6.36"
              - 5 (2+3)
              - 25%
              - ""
              - "1.5"
              - "3"
              - "0.33"
              - "0.4"
              - disrupted
            - - "2"
              - space
              - Clan Dusk Shrike
              - "5"
              - 10 (6+4)
              - 60%
              - ""
              - "3"
              - "1.5"
              - ""
              - ""
              - won
            - - "2"
              - ground
              - Harium Commonwealth
              - "16.6"
              - 7 (2+5)
              - 40%
              - ""
              - "6.75"
              - "3"
              - ""
              - "0.4"
              - won
            - - "2"
              - ground
              - Clan Dusk Shrike
              - "10.13"
              - 6 (2+4)
              - 30%
              - ""
              - "3"
              - "6.75"
              - ""
              - "0.75"
              - ""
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
              - Harium Commonwealth
              - 7 (6+1)
              - nothing
            - - "Critical check, round 1"
              - Clan Dusk Shrike
              - 9 (5+4)
              - "8 (5+3): 10% captured"
            - - "Survival, round 1"
              - Harium Commonwealth
              - 10 (5+5)
              - "escorts first, leaving 6.4 FP of ship and 0 of escorts"
            - - "Critical check, round 2"
              - Clan Dusk Shrike
              - 9 (3+6)
              - "8 (4+4): 10% captured"
            - - "Survival, round 2"
              - Harium Commonwealth
              - 10 (6+4)
              - "escorts first, leaving 3.36 FP of ship and 0 of escorts"
            - - Salvage
              - ""
              - 5 (2+3) +15 for an invasion
              - 20%
          rules:
            Critical check: fgc.combat.crit-check
            Survival: fgc.naval.survival
            Salvage: fgc.combat.salvage
            for an invasion: fgc.combat.salvage
        - heading: Losses and salvage
        - text: "Harium Commonwealth lost 11.57 FP and Clan Dusk Shrike 14.25 FP. The 27.75 FP of wreckage yielded 5.5 RP of salvage, all of it for Harium Commonwealth. Captured equipment earned Clan Dusk Shrike 0.97 RP."
          rules:
            salvage: fgc.combat.salvage
        - heading: Outcome
        - text: New Tamis now belongs to Harium Commonwealth.
      place: "2726"
      factions:
        - harium
        - shrike
      tally:
        attackers:
          - harium
        victors:
          - harium
        size: 50.88
      data:
        action: invasion
        world: New Tamis
        owner: shrike
        resumed: false
        forces:
          - factions:
              - harium
            attacking: true
            units:
              - faction: harium
                name: Wrath of Elami
                type: destroyer
                skill: green
                before: 12.4
                after: 3.43
              - faction: harium
                name: 10th Ulos Guards
                type: heavy mech regiment
                skill: green
                before: 10.2
                after: 8.56
              - faction: harium
                name: 20th Zelena Uhlans
                type: medium mech regiment
                skill: green
                before: 6.4
                after: 5.44
            lost: 11.57
            result: won
          - factions:
              - shrike
            attacking: false
            units:
              - faction: shrike
                name: 10th Perar Talon Cluster
                type: striker cluster
                skill: elite
                before: 10.13
                after: 4.13
              - faction: shrike
                name: 17th Perar Wing Cluster
                type: aerospace cluster
                skill: regular
                before: 6.75
                after: 2.06
              - faction: shrike
                name: 1st Perar Wing Cluster
                type: aerospace cluster
                skill: regular
                before: 5
                after: 1.44
            lost: 14.25
            result: ~
        exchanges:
          - round: 1
            arena: space
            volleys:
              - role: harium
                fp: 12.4
                held_back: 0
                roll:
                  purpose: space combat
                  place: new-tamis
                  round: 1
                  role: harium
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
                target: shrike
                checks:
                  - roll:
                      purpose: space critical check
                      place: new-tamis
                      round: 1
                      role: harium
                      count: 0
                      sides: 6
                      faces:
                        - 6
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
                  shrike: 7.5
                dealt: 7.5
                taken: 6
                lost: 6
                captured_by:
                  shrike: 0.64
                recovered: 0.6
                destroyed: false
                disrupted: false
                routed: false
              - role: shrike
                fp: 11.75
                held_back: 0
                roll:
                  purpose: space combat
                  place: new-tamis
                  round: 1
                  role: shrike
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
                target: harium
                checks:
                  - roll:
                      purpose: space critical check
                      place: new-tamis
                      round: 1
                      role: shrike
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
                          purpose: space critical event
                          place: new-tamis
                          round: 1
                          role: shrike
                          count: 0
                          sides: 6
                          faces:
                            - 5
                            - 3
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
                  harium: 0
                dealt_to:
                  harium: 6
                dealt: 6
                taken: 7.5
                lost: 7.5
                captured_by: {}
                recovered: 0.75
                destroyed: false
                disrupted: true
                routed: false
            winner: harium
            played: false
            tied: false
          - round: 2
            arena: space
            volleys:
              - role: harium
                fp: 6.36
                held_back: 0
                roll:
                  purpose: space combat
                  place: new-tamis
                  round: 2
                  role: harium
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
                target: shrike
                checks: []
                change_to:
                  shrike: 0
                dealt_to:
                  shrike: 1.5
                dealt: 1.5
                taken: 3
                lost: 3
                captured_by:
                  shrike: 0.33
                recovered: 0.4
                destroyed: false
                disrupted: true
                routed: false
              - role: shrike
                fp: 5
                held_back: 0
                roll:
                  purpose: space combat
                  place: new-tamis
                  round: 2
                  role: shrike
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
                      purpose: space critical check
                      place: new-tamis
                      round: 2
                      role: shrike
                      count: 0
                      sides: 6
                      faces:
                        - 3
                        - 6
                      forced: ~
                      reason: ""
                    against: harium
                    blunder: false
                    events:
                      - roll:
                          purpose: space critical event
                          place: new-tamis
                          round: 2
                          role: shrike
                          count: 0
                          sides: 6
                          faces:
                            - 4
                            - 4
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
                  harium: 0
                dealt_to:
                  harium: 3
                dealt: 3
                taken: 1.5
                lost: 1.5
                captured_by: {}
                recovered: 0
                destroyed: false
                disrupted: false
                routed: false
            winner: shrike
            played: false
            tied: false
          - round: 2
            arena: ground
            volleys:
              - role: harium
                fp: 16.6
                held_back: 0
                roll:
                  purpose: ground combat
                  place: new-tamis
                  round: 2
                  role: harium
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
                target: shrike
                checks: []
                change_to:
                  shrike: 0
                dealt_to:
                  shrike: 6.75
                dealt: 6.75
                taken: 3
                lost: 3
                captured_by: {}
                recovered: 0.4
                destroyed: false
                disrupted: false
                routed: false
              - role: shrike
                fp: 10.13
                held_back: 0
                roll:
                  purpose: ground combat
                  place: new-tamis
                  round: 2
                  role: shrike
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
                target: harium
                checks: []
                change_to:
                  harium: 0
                dealt_to:
                  harium: 3
                dealt: 3
                taken: 6.75
                lost: 6.75
                captured_by: {}
                recovered: 0.75
                destroyed: false
                disrupted: false
                routed: false
            winner: harium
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
            what: hull screened
            factions:
              - harium
            name: Wrath of Elami
            roll:
              purpose: warship survival
              place: new-tamis
              round: 1
              role: harium
              count: 0
              sides: 6
              faces:
                - 5
                - 5
              forced: ~
              reason: ""
            modifier: 0
            fp: 6.4
            escort_fp: 0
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
            what: hull screened
            factions:
              - harium
            name: Wrath of Elami
            roll:
              purpose: warship survival
              place: new-tamis
              round: 2
              role: harium
              count: 0
              sides: 6
              faces:
                - 6
                - 4
              forced: ~
              reason: ""
            modifier: 0
            fp: 3.36
            escort_fp: 0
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
          - round: 3
            after: 3
            what: withdraws
            factions:
              - shrike
            name: ""
            roll: ~
            modifier: 0
            fp: ~
            escort_fp: ~
            why: losses
            percent: 0
            turns: ~
        ground_battles: 1
        battles_needed: 3
        raid: ~
        rounding_step: 0.25
        salvage:
          pool: 27.75
          roll:
            purpose: salvage
            place: new-tamis
            round: 3
            role: ""
            count: 0
            sides: 6
            faces:
              - 2
              - 3
            forced: ~
            reason: ""
          played: 0
          percent: 20
          amount: 5.5
          raider_roll: ~
          raider_modifier: 0
          raider_percent: 0
          shares:
            harium: 5.5
        captures:
          shrike: 0.97
        result: won
        conqueror: harium
        aims: []
        prize: ""
    - kind: battle
      section: Battles
      page: battle-2925
      title: Raid on Boronar
      text: Selis Hegemony sent raiders against the Clan Dusk Shrike world of Boronar and overcame the garrison. The scouts got away with a survey of the system.
      blocks:
        - text: "The raiders had come to scout the system. Selis Hegemony sent in the veteran 3rd Rosen Uhlans alone, at 9.69 FP. The approach was spotted, and 6.78 FP turned out to meet the raiders."
        - text: "On the ground, Selis Hegemony had the better of it. Clan Dusk Shrike pressed home a daring attack and struck down the enemy commander. The troops of Clan Dusk Shrike were thrown into disorder."
          rules:
            pressed home a daring attack: fgc.combat.crit-ground
            struck down the enemy commander: fgc.combat.crit-ground
        - heading: Forces
        - table:
            - - Faction
              - Unit
              - Type
              - Skill
              - FP before
              - FP after
            - - Selis Hegemony
              - 3rd Rosen Uhlans
              - medium mech regiment
              - veteran
              - "9.69"
              - "6.25"
            - - Clan Dusk Shrike
              - "The garrison's muster"
              - ""
              - ""
              - "6.78"
              - "1.9"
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
              - Selis Hegemony
              - "9.69"
              - 11 (6+5)
              - 65%
              - −15%
              - "5.25"
              - "3.75"
              - "0.31"
              - won
            - - "1"
              - ground
              - Clan Dusk Shrike
              - "6.78"
              - 8 (3+5)
              - 50%
              - +10%
              - "3.75"
              - "5.25"
              - "0.37"
              - disrupted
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
            - - Air defence
              - Selis Hegemony
              - 6 (2+4)
              - "detected, needing 9"
            - - Muster
              - Clan Dusk Shrike
              - 2 (1+1)
              - "up to 70% of the raid's FP"
            - - Critical check
              - Selis Hegemony
              - 3 (1+2)
              - nothing
            - - Critical check
              - Clan Dusk Shrike
              - 10 (5+5)
              - "6 (2+4): +10% dealt, −15% taken; 5 (2+3): −1 to enemy rolls"
            - - Salvage
              - ""
              - 2 (1+1) +5 for a raid
              - 7%
            - - "Raiders' share"
              - Selis Hegemony
              - 3 (1+2) +2 for success
              - 40%
          rules:
            Air defence: fgc.combat.raid
            Muster: fgc.combat.raid-defence
            Critical check: fgc.combat.crit-check
            Salvage: fgc.combat.salvage
            for a raid: fgc.combat.salvage
            "Raiders' share": fgc.combat.raid-salvage
            for success: fgc.combat.raid-salvage
        - heading: Losses and salvage
        - text: "Selis Hegemony lost 3.44 FP and Clan Dusk Shrike 4.88 FP. Crews recovered 0.75 RP of salvage from 9 FP of wreckage: 0.25 for Selis Hegemony and 0.5 for Clan Dusk Shrike."
          rules:
            salvage: fgc.combat.salvage
        - heading: Outcome
        - text: The raid achieved its aim.
      place: "2925"
      factions:
        - selis
        - shrike
      tally:
        attackers:
          - selis
        victors:
          - selis
        size: 16.47
      data:
        action: raid
        world: Boronar
        owner: shrike
        resumed: false
        forces:
          - factions:
              - selis
            attacking: true
            units:
              - faction: selis
                name: 3rd Rosen Uhlans
                type: medium mech regiment
                skill: veteran
                before: 9.69
                after: 6.25
            lost: 3.44
            result: won
          - factions:
              - shrike
            attacking: false
            units: []
            lost: 4.88
            result: ~
        exchanges:
          - round: 1
            arena: ground
            volleys:
              - role: selis
                fp: 9.69
                held_back: 0
                roll:
                  purpose: ground combat
                  place: boronar/raid/selis
                  round: 1
                  role: selis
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
                      place: boronar/raid/selis
                      round: 1
                      role: selis
                      count: 0
                      sides: 6
                      faces:
                        - 1
                        - 2
                      forced: ~
                      reason: ""
                    against: shrike
                    blunder: false
                    events: []
                    forced_retreat: false
                change_to:
                  shrike: -15
                dealt_to:
                  shrike: 5.25
                dealt: 5.25
                taken: 3.75
                lost: 3.75
                captured_by: {}
                recovered: 0.31
                destroyed: false
                disrupted: false
                routed: false
              - role: shrike
                fp: 6.78
                held_back: 0
                roll:
                  purpose: ground combat
                  place: boronar/raid/selis
                  round: 1
                  role: shrike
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
                target: selis
                checks:
                  - roll:
                      purpose: ground critical check
                      place: boronar/raid/selis
                      round: 1
                      role: shrike
                      count: 0
                      sides: 6
                      faces:
                        - 5
                        - 5
                      forced: ~
                      reason: ""
                    against: selis
                    blunder: false
                    events:
                      - roll:
                          purpose: ground critical event
                          place: boronar/raid/selis
                          round: 1
                          role: shrike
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
                          place: boronar/raid/selis
                          round: 1
                          role: shrike
                          count: 1
                          sides: 6
                          faces:
                            - 2
                            - 3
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
                  selis: 10
                dealt_to:
                  selis: 3.75
                dealt: 3.75
                taken: 5.25
                lost: 5.25
                captured_by: {}
                recovered: 0.37
                destroyed: false
                disrupted: true
                routed: false
            winner: selis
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
            place: boronar/raid/selis
            round: 1
            role: selis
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
            place: boronar/raid/selis
            round: 1
            role: selis
            count: 0
            sides: 6
            faces:
              - 1
              - 1
            forced: ~
            reason: ""
          muster_modifier: 0
          muster_percent: 70
          mustered: 6.78
          intercepted: false
          loot: 0
          demolition: ~
          destroyed: false
        rounding_step: 0.25
        salvage:
          pool: 9
          roll:
            purpose: salvage
            place: boronar/raid/selis
            round: 1
            role: ""
            count: 0
            sides: 6
            faces:
              - 1
              - 1
            forced: ~
            reason: ""
          played: 0
          percent: 7
          amount: 0.75
          raider_roll:
            purpose: raid salvage
            place: boronar/raid/selis
            round: 1
            role: selis
            count: 0
            sides: 6
            faces:
              - 1
              - 2
            forced: ~
            reason: ""
          raider_modifier: 2
          raider_percent: 40
          shares:
            selis: 0.25
            shrike: 0.5
        captures: {}
        result: won
        conqueror: ~
        aims: []
        prize: ""
    - kind: battle
      section: Battles
      page: battle-2726-2
      title: Raid on Ishstad
      text: Clan Dusk Shrike raided the Harium Commonwealth world of Ishstad and overcame the garrison. The scouts got away with a survey of the system.
      blocks:
        - text: "The raiders had come to scout the system. Clan Dusk Shrike fought with 23rd Kesov Battle Cluster, 9.75 FP strong. Air defence saw the raid coming, and 9.75 FP mustered in time."
        - text: "When the troops met, Clan Dusk Shrike hammered Harium Commonwealth. Clan Dusk Shrike struck with devastating force. The troops of Harium Commonwealth were wiped out."
          rules:
            struck with devastating force: fgc.combat.crit-ground
        - heading: Forces
        - table:
            - - Faction
              - Unit
              - Type
              - Skill
              - FP before
              - FP after
            - - Clan Dusk Shrike
              - 23rd Kesov Battle Cluster
              - battle cluster
              - regular
              - "9.75"
              - "7"
            - - Harium Commonwealth
              - "The garrison's muster"
              - ""
              - ""
              - "9.75"
              - "0.94"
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
              - Clan Dusk Shrike
              - "9.75"
              - 9 (4+5)
              - 55%
              - +100%
              - "10.75"
              - "3"
              - "0.25"
              - won
            - - "1"
              - ground
              - Harium Commonwealth
              - "9.75"
              - 6 (1+5)
              - 30%
              - ""
              - "3"
              - "9.75"
              - "0.94"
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
            - - Air defence
              - Clan Dusk Shrike
              - 7 (2+5)
              - "detected, needing 9"
            - - Muster
              - Harium Commonwealth
              - 7 (5+2)
              - "up to 100% of the raid's FP"
            - - Critical check
              - Clan Dusk Shrike
              - 9 (4+5)
              - "11 (6+5): +100% dealt"
            - - Salvage
              - ""
              - 11 (6+5) +5 for a raid
              - 16%
            - - "Raiders' share"
              - Clan Dusk Shrike
              - 2 (1+1) +2 for success
              - 30%
          rules:
            Air defence: fgc.combat.raid
            Muster: fgc.combat.raid-defence
            Critical check: fgc.combat.crit-check
            Salvage: fgc.combat.salvage
            for a raid: fgc.combat.salvage
            "Raiders' share": fgc.combat.raid-salvage
            for success: fgc.combat.raid-salvage
        - heading: Losses and salvage
        - text: "Clan Dusk Shrike lost 2.75 FP and Harium Commonwealth 8.81 FP. Crews recovered 2 RP of salvage from 12.75 FP of wreckage: 0.5 for Clan Dusk Shrike and 1.5 for Harium Commonwealth."
          rules:
            salvage: fgc.combat.salvage
        - heading: Outcome
        - text: The raiders got what they came for.
      place: "2726"
      factions:
        - shrike
        - harium
      tally:
        attackers:
          - shrike
        victors:
          - shrike
        size: 19.5
      data:
        action: raid
        world: Ishstad
        owner: harium
        resumed: false
        forces:
          - factions:
              - shrike
            attacking: true
            units:
              - faction: shrike
                name: 23rd Kesov Battle Cluster
                type: battle cluster
                skill: regular
                before: 9.75
                after: 7
            lost: 2.75
            result: won
          - factions:
              - harium
            attacking: false
            units: []
            lost: 8.81
            result: ~
        exchanges:
          - round: 1
            arena: ground
            volleys:
              - role: shrike
                fp: 9.75
                held_back: 0
                roll:
                  purpose: ground combat
                  place: ishstad/raid/shrike
                  round: 1
                  role: shrike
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
                target: harium
                checks:
                  - roll:
                      purpose: ground critical check
                      place: ishstad/raid/shrike
                      round: 1
                      role: shrike
                      count: 0
                      sides: 6
                      faces:
                        - 4
                        - 5
                      forced: ~
                      reason: ""
                    against: harium
                    blunder: false
                    events:
                      - roll:
                          purpose: ground critical event
                          place: ishstad/raid/shrike
                          round: 1
                          role: shrike
                          count: 0
                          sides: 6
                          faces:
                            - 6
                            - 5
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
                  harium: 100
                dealt_to:
                  harium: 10.75
                dealt: 10.75
                taken: 3
                lost: 3
                captured_by: {}
                recovered: 0.25
                destroyed: false
                disrupted: false
                routed: false
              - role: harium
                fp: 9.75
                held_back: 0
                roll:
                  purpose: ground combat
                  place: ishstad/raid/shrike
                  round: 1
                  role: harium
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
                target: shrike
                checks: []
                change_to:
                  shrike: 0
                dealt_to:
                  shrike: 3
                dealt: 3
                taken: 10.75
                lost: 9.75
                captured_by: {}
                recovered: 0.94
                destroyed: true
                disrupted: false
                routed: false
            winner: shrike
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
            place: ishstad/raid/shrike
            round: 1
            role: shrike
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
            place: ishstad/raid/shrike
            round: 1
            role: shrike
            count: 0
            sides: 6
            faces:
              - 5
              - 2
            forced: ~
            reason: ""
          muster_modifier: 0
          muster_percent: 100
          mustered: 9.75
          intercepted: false
          loot: 0
          demolition: ~
          destroyed: false
        rounding_step: 0.25
        salvage:
          pool: 12.75
          roll:
            purpose: salvage
            place: ishstad/raid/shrike
            round: 1
            role: ""
            count: 0
            sides: 6
            faces:
              - 6
              - 5
            forced: ~
            reason: ""
          played: 0
          percent: 16
          amount: 2
          raider_roll:
            purpose: raid salvage
            place: ishstad/raid/shrike
            round: 1
            role: shrike
            count: 0
            sides: 6
            faces:
              - 1
              - 1
            forced: ~
            reason: ""
          raider_modifier: 2
          raider_percent: 30
          shares:
            shrike: 0.5
            harium: 1.5
        captures: {}
        result: won
        conqueror: ~
        aims: []
        prize: ""
    - kind: battle
      section: Battles
      page: battle-2423
      title: Raid on Jorgard
      text: Delette Dominion raided the Clan Dusk Shrike world of Jorgard and met no resistance. The haul was 0.25 RP.
      blocks:
        - text: "No one saw the raid coming, and no defenders turned out."
        - heading: The dice
        - table:
            - - Rolled for
              - Side
              - Roll
              - Result
            - - Air defence
              - Delette Dominion
              - 12 (6+6)
              - unseen
            - - Muster
              - Clan Dusk Shrike
              - 2 (1+1)
              - "up to 70% of the raid's FP"
          rules:
            Air defence: fgc.combat.raid
            Muster: fgc.combat.raid-defence
        - heading: Outcome
        - text: The raid succeeded.
      place: "2423"
      factions:
        - delette
        - shrike
      tally:
        attackers:
          - delette
        victors:
          - delette
      data:
        action: raid
        world: Jorgard
        owner: shrike
        resumed: false
        forces:
          - factions:
              - delette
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
            place: jorgard/raid/delette
            round: 1
            role: delette
            count: 0
            sides: 6
            faces:
              - 6
              - 6
            forced: ~
            reason: ""
          transit_from: 9
          detected: false
          muster:
            purpose: raid muster
            place: jorgard/raid/delette
            round: 1
            role: delette
            count: 0
            sides: 6
            faces:
              - 1
              - 1
            forced: ~
            reason: ""
          muster_modifier: 0
          muster_percent: 70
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
    - kind: status_changed
      section: Realms
      text: "Hex 2726 (Deloba, Ishstad and New Tamis) is no longer contested."
      place: "2726"
      factions:
        - harium
      data:
        status: contested
        begins: false
        worlds:
          - Deloba
          - Ishstad
          - New Tamis
    - kind: status_changed
      section: Realms
      text: "Hex 2828 (Delium, Shanfall and Ulos) is no longer blockaded."
      place: "2828"
      factions:
        - harium
        - selis
      data:
        status: blockaded
        begins: false
        worlds:
          - Delium
          - Shanfall
          - Ulos
    - kind: status_changed
      section: Realms
      text: Hex 3024 (Fenium and Ranande) is no longer contested.
      place: "3024"
      factions:
        - selis
      data:
        status: contested
        begins: false
        worlds:
          - Fenium
          - Ranande
  rolls:
    - purpose: ground combat
      place: boronar/raid/selis
      round: 1
      role: selis
      faces:
        - 6
        - 5
    - purpose: ground combat
      place: boronar/raid/selis
      round: 1
      role: shrike
      faces:
        - 3
        - 5
    - purpose: ground combat
      place: fenium
      round: 3
      role: selis
      faces:
        - 6
        - 6
    - purpose: ground combat
      place: fenium
      round: 3
      role: shrike
      faces:
        - 5
        - 1
    - purpose: ground combat
      place: ishstad/raid/shrike
      round: 1
      role: harium
      faces:
        - 1
        - 5
    - purpose: ground combat
      place: ishstad/raid/shrike
      round: 1
      role: shrike
      faces:
        - 4
        - 5
    - purpose: ground combat
      place: new-tamis
      round: 2
      role: harium
      faces:
        - 2
        - 5
    - purpose: ground combat
      place: new-tamis
      round: 2
      role: shrike
      faces:
        - 2
        - 4
    - purpose: ground critical check
      place: boronar/raid/selis
      round: 1
      role: selis
      faces:
        - 1
        - 2
    - purpose: ground critical check
      place: boronar/raid/selis
      round: 1
      role: shrike
      faces:
        - 5
        - 5
    - purpose: ground critical check
      place: fenium
      round: 3
      role: selis
      faces:
        - 5
        - 1
    - purpose: ground critical check
      place: ishstad/raid/shrike
      round: 1
      role: shrike
      faces:
        - 4
        - 5
    - purpose: ground critical event
      place: boronar/raid/selis
      round: 1
      role: shrike
      faces:
        - 2
        - 4
    - purpose: ground critical event
      place: boronar/raid/selis
      round: 1
      role: shrike
      count: 1
      faces:
        - 2
        - 3
    - purpose: ground critical event
      place: ishstad/raid/shrike
      round: 1
      role: shrike
      faces:
        - 6
        - 5
    - purpose: raid muster
      place: boronar/raid/selis
      round: 1
      role: selis
      faces:
        - 1
        - 1
    - purpose: raid muster
      place: ishstad/raid/shrike
      round: 1
      role: shrike
      faces:
        - 5
        - 2
    - purpose: raid muster
      place: jorgard/raid/delette
      round: 1
      role: delette
      faces:
        - 1
        - 1
    - purpose: raid salvage
      place: boronar/raid/selis
      round: 1
      role: selis
      faces:
        - 1
        - 2
    - purpose: raid salvage
      place: ishstad/raid/shrike
      round: 1
      role: shrike
      faces:
        - 1
        - 1
    - purpose: raid transit
      place: boronar/raid/selis
      round: 1
      role: selis
      faces:
        - 2
        - 4
    - purpose: raid transit
      place: ishstad/raid/shrike
      round: 1
      role: shrike
      faces:
        - 2
        - 5
    - purpose: raid transit
      place: jorgard/raid/delette
      round: 1
      role: delette
      faces:
        - 6
        - 6
    - purpose: salvage
      place: boronar/raid/selis
      round: 1
      faces:
        - 1
        - 1
    - purpose: salvage
      place: fenium
      round: 4
      faces:
        - 1
        - 2
    - purpose: salvage
      place: ishstad/raid/shrike
      round: 1
      faces:
        - 6
        - 5
    - purpose: salvage
      place: new-tamis
      round: 3
      faces:
        - 2
        - 3
    - purpose: space combat
      place: fenium
      round: 1
      role: selis
      faces:
        - 1
        - 1
    - purpose: space combat
      place: fenium
      round: 1
      role: shrike
      faces:
        - 2
        - 4
    - purpose: space combat
      place: fenium
      round: 2
      role: selis
      faces:
        - 4
        - 4
    - purpose: space combat
      place: fenium
      round: 2
      role: shrike
      faces:
        - 3
        - 1
    - purpose: space combat
      place: fenium
      round: 3
      role: selis
      faces:
        - 4
        - 5
    - purpose: space combat
      place: fenium
      round: 3
      role: shrike
      faces:
        - 3
        - 1
    - purpose: space combat
      place: new-tamis
      round: 1
      role: harium
      faces:
        - 6
        - 4
    - purpose: space combat
      place: new-tamis
      round: 1
      role: shrike
      faces:
        - 5
        - 3
    - purpose: space combat
      place: new-tamis
      round: 2
      role: harium
      faces:
        - 2
        - 3
    - purpose: space combat
      place: new-tamis
      round: 2
      role: shrike
      faces:
        - 6
        - 4
    - purpose: space critical check
      place: fenium
      round: 1
      role: shrike
      faces:
        - 1
        - 6
    - purpose: space critical check
      place: fenium
      round: 2
      role: selis
      faces:
        - 3
        - 3
    - purpose: space critical check
      place: fenium
      round: 3
      role: selis
      faces:
        - 1
        - 2
    - purpose: space critical check
      place: new-tamis
      round: 1
      role: harium
      faces:
        - 6
        - 1
    - purpose: space critical check
      place: new-tamis
      round: 1
      role: shrike
      faces:
        - 5
        - 4
    - purpose: space critical check
      place: new-tamis
      round: 2
      role: shrike
      faces:
        - 3
        - 6
    - purpose: space critical event
      place: new-tamis
      round: 1
      role: shrike
      faces:
        - 5
        - 3
    - purpose: space critical event
      place: new-tamis
      round: 2
      role: shrike
      faces:
        - 4
        - 4
    - purpose: warship survival
      place: new-tamis
      round: 1
      role: harium
      faces:
        - 5
        - 5
    - purpose: warship survival
      place: new-tamis
      round: 2
      role: harium
      faces:
        - 6
        - 4
  opening:
    owners:
      "": olmont kararia halora orwick
      delette: dalov anor haressa delami ishara eror st-naris elus-iv keseren ulica delette luninux new-palion rosette-prime voralane zelumheims-landing kesford branfield merfall wesami ulurheim
      harium: ulovek orund oluria garek lunstad ranai tamiron dunamby zelinheim zelena alarov harium dorholm moruris thalov quinov kalos-prime quinwick anai karina new-delen winica elami new-quinimena torora ishstad helenfield ishfall borane carimena solon thalevus ishion ulos loror new-karimos
      selis: calena helek narano carek delium shanfall ilette naressa belane kalurito carande-iii selis ranevov rosen ranis ranande zanwick doris amar ara dorfall
      shrike: jorgard helumfall new-talena helessa yorette lunport falolia vendale dalfield perar kesov ranena voros kirane narisus new-harund galelena hala lanor wesby deloba new-tamis arito nara haliren harano shanande tamami jorande jorium balor halund rania st-branumfall boronar anford-iv lunobton fenium
    ranks:
      "0": haressa delami ulica luninux new-palion voralane merfall ranai helumfall yorette dunamby alarov dorholm thalov falolia perar kesov voros quinwick karina winica elami new-quinimena new-harund galelena hala wesby deloba ishfall borane carimena thalevus nara harano shanande helek delium new-karimos jorium halund rania st-branumfall ilette belane carande-iii ranevov amar
      "2": arito loror
      "3": delette harium narisus selis
    industry:
      "1": delette selis
      "2": harium narisus
    holders:
      delette: 2025 2125 2224 2225 2226 2322 2323 2324 2325 2422 2424 2522
      harium: 2227 2425 2426 2428 2429 2525 2526 2527 2528 2625 2626 2627 2628 2629 2727 2728 2729 2829
      selis: 2825 2826 2827 2828 2925 2926 2927 2928 3024 3025 3026 3027 3126
      shrike: 2423 2523 2524 2622 2623 2624 2723 2724 2725 2726 2822 2823 2824 2923 2924 3023
    statuses:
      contested: 2423 2424 2523 2525 2726 2925 3023 3024
      "contested, blockaded": "2828"
    standings:
      delette:
        Worlds: 21
        Hexes: 14
        Income: 5
        Factories: 1
        Shipyards: 0
      harium:
        Worlds: 36
        Hexes: 21
        Income: 8.25
        Factories: 1
        Shipyards: 1
      selis:
        Worlds: 21
        Hexes: 14
        Income: 4.75
        Factories: 1
        Shipyards: 0
      shrike:
        Worlds: 38
        Hexes: 19
        Income: 7
        Factories: 1
        Shipyards: 1
