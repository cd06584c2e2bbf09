turn: 1
opened: "2026-12-25T19:44:55Z"
deadline: "2027-01-08T23:59:00Z"
commitments:
  open: d07c3a7703ad30322396cde15a674d666a9588e974a4609e45fd29335f6e20d7
  covert: d183f9f08d1563f9ebcf395cb24184be941ad8a04a4a0cc2976e6687c3a6e167
result:
  resolved: "2026-12-25T19:44:57Z"
  engine: 0.1.0+3e15205de913
  open_seed: cf4a8f5cf89a5fb0e6ee26116422bcbb723740f3c103078e7c873f60a1a6d9ec
  orders:
    delette:
      - file: 0-bot-20261225-194456-655151.yaml
        sha256: 5e8d5da570e673b2dfab478756d1643fa90ad43429a04fcb92b423f6532909c1
        counted: true
    harium:
      - file: 0-bot-20261225-194456-665044.yaml
        sha256: ad2cace9ec5b39fbcbac6d2e07e57e9777560ded51d2e891dd67f6eb7145fff3
        counted: true
    selis:
      - file: 0-bot-20261225-194456-673748.yaml
        sha256: f52350c40325915476e5509e2150ae78ae31690d47a8d52dae312f4d385342e7
        counted: true
    shrike:
      - file: 0-bot-20261225-194456-681959.yaml
        sha256: c8d225213baf3145b8608950431bab9e21069578e71f37b510673ab7cafc14bb
        counted: true
  changes:
    - site: ulovek
      name: Ulovek
      cell: "2227"
      after: harium
    - site: lunobton
      name: Lunobton
      cell: "3023"
      after: shrike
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
  events:
    - kind: fortune
      section: Characters
      text: Marshal Talstad is now a VIP of Delette Dominion.
      factions:
        - delette
      data:
        name: Marshal Talstad
        what: vip
        other: delette
        roll: ~
    - kind: fortune
      section: Characters
      text: Marshal Selon is now a VIP of Harium Commonwealth.
      factions:
        - harium
      data:
        name: Marshal Selon
        what: vip
        other: harium
        roll: ~
    - kind: fortune
      section: Characters
      text: Marshal Meris is now a VIP of Selis Hegemony.
      factions:
        - selis
      data:
        name: Marshal Meris
        what: vip
        other: selis
        roll: ~
    - kind: fortune
      section: Characters
      text: Marshal Elux is now a VIP of Clan Dusk Shrike.
      factions:
        - shrike
      data:
        name: Marshal Elux
        what: vip
        other: shrike
        roll: ~
    - kind: world_taken
      section: Conquests
      text: Clan Dusk Shrike takes the independent control world Lunobton (3023).
      place: "3023"
      factions:
        - shrike
      data:
        world: Lunobton
        status: control world
        victor: shrike
        loser: ~
        improvements: []
    - kind: world_taken
      section: Conquests
      text: Harium Commonwealth takes the independent control world Ulovek (2227).
      place: "2227"
      factions:
        - harium
      data:
        world: Ulovek
        status: control world
        victor: harium
        loser: ~
        improvements: []
    - kind: battle
      section: Battles
      page: battle-3023
      title: Invasion of Lunobton
      text: Clan Dusk Shrike claimed the independent world of Lunobton after two ground battles. A rival invasion by Selis Hegemony failed.
      blocks:
        - text: "Selis Hegemony sent in a single unit, 23rd Ranis Grenadiers (15.75 FP). Clan Dusk Shrike fought with a single unit, the elite 21st Deloba Guards Cluster (19.13 FP)."
        - text: "Selis Hegemony and Clan Dusk Shrike made planetfall. When the troops met, Selis Hegemony narrowly beat Clan Dusk Shrike."
        - text: "When the armies met again, Selis Hegemony won again. Selis Hegemony left the enemy leaderless and got the measure of the enemy."
          rules:
            left the enemy leaderless: fgc.combat.crit-ground
            got the measure of the enemy: fgc.combat.crit-ground
        - text: "Seeing the enemy go first, Clan Dusk Shrike stayed. The forces of Selis Hegemony fell back, having lost as much as their orders allow."
        - heading: Forces
        - table:
            - - Faction
              - Unit
              - Type
              - Skill
              - FP before
              - FP after
            - - Selis Hegemony
              - 23rd Ranis Grenadiers
              - assault mech regiment
              - regular
              - "15.75"
              - "7.25"
            - - Clan Dusk Shrike
              - 21st Deloba Guards Cluster
              - battle cluster
              - elite
              - "19.13"
              - "8.63"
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
              - "15.75"
              - 7 (3+4)
              - 40%
              - ""
              - "6.25"
              - "5.75"
              - "0.5"
              - won
            - - "1"
              - ground
              - Clan Dusk Shrike
              - "19.13"
              - 6 (4+2)
              - 30%
              - ""
              - "5.75"
              - "6.25"
              - "0.75"
              - ""
            - - "2"
              - ground
              - Selis Hegemony
              - "10.5"
              - 9 (5+4)
              - 55%
              - ""
              - "5.75"
              - "3.5"
              - "0.25"
              - won
            - - "2"
              - ground
              - Clan Dusk Shrike
              - "13.62"
              - 5 (4+1)
              - 25%
              - ""
              - "3.5"
              - "5.75"
              - "0.75"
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
            - - "Critical check, round 2"
              - Selis Hegemony
              - 11 (5+6)
              - "5 (4+1): −1 to enemy rolls; 4 (3+1): +1 to own rolls"
            - - "Initiative, round 3"
              - Selis Hegemony
              - 6 (4+2) +1 for the last win
              - "7"
            - - "Initiative, round 3"
              - Clan Dusk Shrike
              - 10 (4+6)
              - "10"
            - - Salvage
              - ""
              - 8 (3+5) +15 for an invasion
              - 23%
          rules:
            Critical check: fgc.combat.crit-check
            Initiative: fgc.combat.rounds
            for the last win: fgc.combat.rounds
            Salvage: fgc.combat.salvage
            for an invasion: fgc.combat.salvage
        - heading: Losses and salvage
        - text: "Selis Hegemony lost 8.5 FP and Clan Dusk Shrike 10.5 FP. Crews recovered 5 RP of salvage from 21.25 FP of wreckage, all of it for Clan Dusk Shrike."
          rules:
            salvage: fgc.combat.salvage
        - heading: Outcome
        - text: Lunobton now flies the flag of Clan Dusk Shrike.
      place: "3023"
      factions:
        - selis
        - shrike
      tally:
        attackers:
          - selis
          - shrike
        victors:
          - shrike
        size: 34.88
      data:
        action: invasion
        world: Lunobton
        owner: ~
        resumed: false
        forces:
          - factions:
              - selis
            attacking: true
            units:
              - faction: selis
                name: 23rd Ranis Grenadiers
                type: assault mech regiment
                skill: regular
                before: 15.75
                after: 7.25
            lost: 8.5
            result: lost
          - factions:
              - shrike
            attacking: true
            units:
              - faction: shrike
                name: 21st Deloba Guards Cluster
                type: battle cluster
                skill: elite
                before: 19.13
                after: 8.63
            lost: 10.5
            result: won
        exchanges:
          - round: 1
            arena: ground
            volleys:
              - role: selis
                fp: 15.75
                held_back: 0
                roll:
                  purpose: ground combat
                  place: lunobton
                  round: 1
                  role: selis
                  count: 0
                  sides: 6
                  faces:
                    - 3
                    - 4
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
                  shrike: 6.25
                dealt: 6.25
                taken: 5.75
                lost: 5.75
                captured_by: {}
                recovered: 0.5
                destroyed: false
                disrupted: false
                routed: false
              - role: shrike
                fp: 19.13
                held_back: 0
                roll:
                  purpose: ground combat
                  place: lunobton
                  round: 1
                  role: shrike
                  count: 0
                  sides: 6
                  faces:
                    - 4
                    - 2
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
                  selis: 5.75
                dealt: 5.75
                taken: 6.25
                lost: 6.25
                captured_by: {}
                recovered: 0.75
                destroyed: false
                disrupted: false
                routed: false
            winner: selis
            played: false
            tied: false
          - round: 2
            arena: ground
            volleys:
              - role: selis
                fp: 10.5
                held_back: 0
                roll:
                  purpose: ground combat
                  place: lunobton
                  round: 2
                  role: selis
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
                target: shrike
                checks:
                  - roll:
                      purpose: ground critical check
                      place: lunobton
                      round: 2
                      role: selis
                      count: 0
                      sides: 6
                      faces:
                        - 5
                        - 6
                      forced: ~
                      reason: ""
                    against: shrike
                    blunder: false
                    events:
                      - roll:
                          purpose: ground critical event
                          place: lunobton
                          round: 2
                          role: selis
                          count: 0
                          sides: 6
                          faces:
                            - 4
                            - 1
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
                          place: lunobton
                          round: 2
                          role: selis
                          count: 1
                          sides: 6
                          faces:
                            - 3
                            - 1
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
                  shrike: 0
                dealt_to:
                  shrike: 5.75
                dealt: 5.75
                taken: 3.5
                lost: 3.5
                captured_by: {}
                recovered: 0.25
                destroyed: false
                disrupted: false
                routed: false
              - role: shrike
                fp: 13.62
                held_back: 0
                roll:
                  purpose: ground combat
                  place: lunobton
                  round: 2
                  role: shrike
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
                target: selis
                checks: []
                change_to:
                  selis: 0
                dealt_to:
                  selis: 3.5
                dealt: 3.5
                taken: 5.75
                lost: 5.75
                captured_by: {}
                recovered: 0.75
                destroyed: false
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
            after: 2
            what: initiative
            factions:
              - selis
            name: ""
            roll:
              purpose: initiative
              place: lunobton
              round: 3
              role: selis
              count: 0
              sides: 6
              faces:
                - 4
                - 2
              forced: ~
              reason: ""
            modifier: 1
            fp: ~
            escort_fp: ~
            why: ~
            percent: 0
            turns: ~
          - round: 3
            after: 2
            what: initiative
            factions:
              - shrike
            name: ""
            roll:
              purpose: initiative
              place: lunobton
              round: 3
              role: shrike
              count: 0
              sides: 6
              faces:
                - 4
                - 6
              forced: ~
              reason: ""
            modifier: 0
            fp: ~
            escort_fp: ~
            why: ~
            percent: 0
            turns: ~
          - round: 3
            after: 2
            what: stays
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
            after: 2
            what: withdraws
            factions:
              - selis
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
          pool: 21.25
          roll:
            purpose: salvage
            place: lunobton
            round: 3
            role: ""
            count: 0
            sides: 6
            faces:
              - 3
              - 5
            forced: ~
            reason: ""
          played: 0
          percent: 23
          amount: 5
          raider_roll: ~
          raider_modifier: 0
          raider_percent: 0
          shares:
            shrike: 5
        captures: {}
        result: won
        conqueror: shrike
        aims: []
        prize: ""
    - kind: battle
      section: Battles
      page: battle-2227
      title: Invasion of Ulovek
      text: Harium Commonwealth took the independent world of Ulovek unopposed.
      blocks:
        - text: Harium Commonwealth set troops down.
        - heading: Outcome
        - text: Ulovek is now held by Harium Commonwealth.
      place: "2227"
      factions:
        - harium
      tally:
        attackers:
          - harium
        victors:
          - harium
      data:
        action: invasion
        world: Ulovek
        owner: ~
        resumed: false
        forces:
          - factions:
              - harium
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
              - harium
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
        conqueror: harium
        aims: []
        prize: ""
    - kind: battle
      section: Battles
      page: battle-2828
      title: Naval battle over Shanfall
      text: Selis Hegemony sought battle over Shanfall and found no one in the way.
      blocks:
        - text: The attackers had come to blockade the hex.
          rules:
            blockade: fgc.order.blockade
        - heading: Outcome
        - text: The day went to Selis Hegemony.
      place: "2828"
      factions:
        - selis
      tally:
        attackers:
          - selis
        victors:
          - selis
      data:
        action: naval battle
        world: Shanfall
        owner: ~
        resumed: false
        forces:
          - factions:
              - selis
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
      page: battle-2726
      title: Raid on Ishstad
      text: Harium Commonwealth beat off a raid on Ishstad by Clan Dusk Shrike.
      blocks:
        - text: "The raiders had come to scout the system. Clan Dusk Shrike went in with the veteran 6th Voros Striker Cluster alone, at 7.81 FP. The raid slipped past air defence, but 9.37 FP scrambled to the defence."
        - text: "When the troops met, Harium Commonwealth mauled Clan Dusk Shrike."
        - heading: Forces
        - table:
            - - Faction
              - Unit
              - Type
              - Skill
              - FP before
              - FP after
            - - Clan Dusk Shrike
              - 6th Voros Striker Cluster
              - striker cluster
              - veteran
              - "7.81"
              - "3.19"
            - - Harium Commonwealth
              - "The garrison's muster"
              - ""
              - ""
              - "9.37"
              - "7.43"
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
              - "7.81"
              - 6 (4+2)
              - 30%
              - ""
              - "2.25"
              - "5.25"
              - "0.63"
              - ""
            - - "1"
              - ground
              - Harium Commonwealth
              - "9.37"
              - 9 (3+6)
              - 55%
              - ""
              - "5.25"
              - "2.25"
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
              - Clan Dusk Shrike
              - 10 (6+4)
              - unseen
            - - Muster
              - Harium Commonwealth
              - 10 (5+5)
              - "up to 120% of the raid's FP"
            - - Critical check
              - Harium Commonwealth
              - 5 (4+1)
              - nothing
            - - Salvage
              - ""
              - 6 (4+2) +5 for a raid
              - 11%
            - - "Raiders' share"
              - Clan Dusk Shrike
              - 6 (3+3)
              - 50%
          rules:
            Air defence: fgc.combat.raid
            Muster: fgc.combat.raid-defence
            Critical check: fgc.combat.crit-check
            Salvage: fgc.combat.salvage
            for a raid: fgc.combat.salvage
            "Raiders' share": fgc.combat.raid-salvage
        - heading: Losses and salvage
        - text: "Clan Dusk Shrike lost 4.62 FP and Harium Commonwealth 1.94 FP. Out of 7.5 FP of wreckage came 0.75 RP of salvage: 0.5 for Clan Dusk Shrike and 0.25 for Harium Commonwealth."
          rules:
            salvage: fgc.combat.salvage
        - heading: Outcome
        - text: The objective was never reached.
      place: "2726"
      factions:
        - shrike
        - harium
      tally:
        attackers:
          - shrike
        victors:
          - harium
        size: 17.18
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
                name: 6th Voros Striker Cluster
                type: striker cluster
                skill: veteran
                before: 7.81
                after: 3.19
            lost: 4.62
            result: lost
          - factions:
              - harium
            attacking: false
            units: []
            lost: 1.94
            result: ~
        exchanges:
          - round: 1
            arena: ground
            volleys:
              - role: shrike
                fp: 7.81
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
                    - 2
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
                  harium: 2.25
                dealt: 2.25
                taken: 5.25
                lost: 5.25
                captured_by: {}
                recovered: 0.63
                destroyed: false
                disrupted: false
                routed: false
              - role: harium
                fp: 9.37
                held_back: 0
                roll:
                  purpose: ground combat
                  place: ishstad/raid/shrike
                  round: 1
                  role: harium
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
                target: shrike
                checks:
                  - roll:
                      purpose: ground critical check
                      place: ishstad/raid/shrike
                      round: 1
                      role: harium
                      count: 0
                      sides: 6
                      faces:
                        - 4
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
                taken: 2.25
                lost: 2.25
                captured_by: {}
                recovered: 0.31
                destroyed: false
                disrupted: false
                routed: false
            winner: harium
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
              - 6
              - 4
            forced: ~
            reason: ""
          transit_from: 9
          detected: false
          muster:
            purpose: raid muster
            place: ishstad/raid/shrike
            round: 1
            role: shrike
            count: 0
            sides: 6
            faces:
              - 5
              - 5
            forced: ~
            reason: ""
          muster_modifier: 0
          muster_percent: 120
          mustered: 9.37
          intercepted: false
          loot: 0
          demolition: ~
          destroyed: false
        rounding_step: 0.25
        salvage:
          pool: 7.5
          roll:
            purpose: salvage
            place: ishstad/raid/shrike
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
          amount: 0.75
          raider_roll:
            purpose: raid salvage
            place: ishstad/raid/shrike
            round: 1
            role: shrike
            count: 0
            sides: 6
            faces:
              - 3
              - 3
            forced: ~
            reason: ""
          raider_modifier: 0
          raider_percent: 50
          shares:
            shrike: 0.5
            harium: 0.25
        captures: {}
        result: lost
        conqueror: ~
        aims: []
        prize: ""
    - kind: battle
      section: Battles
      page: battle-2423
      title: Raid on Jorgard
      text: Delette Dominion sent raiders against the Clan Dusk Shrike world of Jorgard and found no one in the way. The scouts got away with a survey of the system.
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
              - 9 (5+4)
              - unseen
            - - Muster
              - Clan Dusk Shrike
              - 3 (1+2)
              - "up to 75% of the raid's FP"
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
          objective: recon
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
              - 5
              - 4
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
              - 2
            forced: ~
            reason: ""
          muster_modifier: 0
          muster_percent: 75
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
    - kind: battle
      section: Battles
      page: battle-2828-2
      title: Raid on Shanfall
      text: Harium Commonwealth sent raiders against the Selis Hegemony world of Shanfall and met no resistance. The haul was 0.25 RP.
      blocks:
        - text: "The alarm went up on the way in, but no defenders turned out."
        - heading: The dice
        - table:
            - - Rolled for
              - Side
              - Roll
              - Result
            - - Air defence
              - Harium Commonwealth
              - 7 (2+5)
              - "detected, needing 9"
            - - Muster
              - Selis Hegemony
              - 6 (4+2)
              - "up to 100% of the raid's FP"
          rules:
            Air defence: fgc.combat.raid
            Muster: fgc.combat.raid-defence
        - heading: Outcome
        - text: The raid succeeded.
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
          objective: resources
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
              - 2
              - 5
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
              - 4
              - 2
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
      page: battle-2828-3
      title: Raid on Ulos
      text: Selis Hegemony sent raiders against the Harium Commonwealth world of Ulos and found no one in the way. The scouts got away with a survey of the system.
      blocks:
        - text: "The alarm went up on the way in, but no defenders turned out."
        - heading: The dice
        - table:
            - - Rolled for
              - Side
              - Roll
              - Result
            - - Air defence
              - Selis Hegemony
              - 7 (6+1)
              - "detected, needing 9"
            - - Muster
              - Harium Commonwealth
              - 2 (1+1)
              - "up to 70% of the raid's FP"
          rules:
            Air defence: fgc.combat.raid
            Muster: fgc.combat.raid-defence
        - heading: Outcome
        - text: The raiders got what they came for.
      place: "2828"
      factions:
        - selis
        - harium
      tally:
        attackers:
          - selis
        victors:
          - selis
      data:
        action: raid
        world: Ulos
        owner: harium
        resumed: false
        forces:
          - factions:
              - selis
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
            place: ulos/raid/selis
            round: 1
            role: selis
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
            place: ulos/raid/selis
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
      text: "Hex 2828 (Delium, Shanfall and Ulos) is blockaded: its RP are frozen, and forces must run the blockade to pass."
      place: "2828"
      factions:
        - harium
        - selis
      data:
        status: blockaded
        begins: true
        worlds:
          - Delium
          - Shanfall
          - Ulos
  rolls:
    - purpose: ground combat
      place: ishstad/raid/shrike
      round: 1
      role: harium
      faces:
        - 3
        - 6
    - purpose: ground combat
      place: ishstad/raid/shrike
      round: 1
      role: shrike
      faces:
        - 4
        - 2
    - purpose: ground combat
      place: lunobton
      round: 1
      role: selis
      faces:
        - 3
        - 4
    - purpose: ground combat
      place: lunobton
      round: 1
      role: shrike
      faces:
        - 4
        - 2
    - purpose: ground combat
      place: lunobton
      round: 2
      role: selis
      faces:
        - 5
        - 4
    - purpose: ground combat
      place: lunobton
      round: 2
      role: shrike
      faces:
        - 4
        - 1
    - purpose: ground critical check
      place: ishstad/raid/shrike
      round: 1
      role: harium
      faces:
        - 4
        - 1
    - purpose: ground critical check
      place: lunobton
      round: 2
      role: selis
      faces:
        - 5
        - 6
    - purpose: ground critical event
      place: lunobton
      round: 2
      role: selis
      faces:
        - 4
        - 1
    - purpose: ground critical event
      place: lunobton
      round: 2
      role: selis
      count: 1
      faces:
        - 3
        - 1
    - purpose: initiative
      place: lunobton
      round: 3
      role: selis
      faces:
        - 4
        - 2
    - purpose: initiative
      place: lunobton
      round: 3
      role: shrike
      faces:
        - 4
        - 6
    - purpose: raid muster
      place: ishstad/raid/shrike
      round: 1
      role: shrike
      faces:
        - 5
        - 5
    - purpose: raid muster
      place: jorgard/raid/delette
      round: 1
      role: delette
      faces:
        - 1
        - 2
    - purpose: raid muster
      place: shanfall/raid/harium
      round: 1
      role: harium
      faces:
        - 4
        - 2
    - purpose: raid muster
      place: ulos/raid/selis
      round: 1
      role: selis
      faces:
        - 1
        - 1
    - purpose: raid salvage
      place: ishstad/raid/shrike
      round: 1
      role: shrike
      faces:
        - 3
        - 3
    - purpose: raid transit
      place: ishstad/raid/shrike
      round: 1
      role: shrike
      faces:
        - 6
        - 4
    - purpose: raid transit
      place: jorgard/raid/delette
      round: 1
      role: delette
      faces:
        - 5
        - 4
    - purpose: raid transit
      place: shanfall/raid/harium
      round: 1
      role: harium
      faces:
        - 2
        - 5
    - purpose: raid transit
      place: ulos/raid/selis
      round: 1
      role: selis
      faces:
        - 6
        - 1
    - purpose: salvage
      place: ishstad/raid/shrike
      round: 1
      faces:
        - 4
        - 2
    - purpose: salvage
      place: lunobton
      round: 3
      faces:
        - 3
        - 5
  opening:
    owners:
      "": ulovek olmont kararia halora orwick lunobton
      delette: dalov anor haressa delami ishara eror st-naris elus-iv keseren ulica delette luninux new-palion rosette-prime voralane zelumheims-landing kesford branfield merfall wesami ulurheim
      harium: orund oluria garek lunstad ranai tamiron dunamby zelinheim zelena alarov harium dorholm moruris thalov quinov kalos-prime quinwick anai karina new-delen winica elami new-quinimena torora ishstad helenfield ishfall borane carimena solon thalevus ishion ulos loror new-karimos
      selis: calena helek narano carek delium shanfall ilette naressa belane kalurito carande-iii selis ranevov rosen ranis ranande zanwick doris amar ara dorfall
      shrike: jorgard helumfall new-talena helessa yorette lunport falolia vendale dalfield perar kesov ranena voros kirane narisus new-harund galelena hala lanor wesby deloba new-tamis arito nara haliren harano shanande tamami jorande jorium balor halund rania st-branumfall boronar anford-iv fenium
    ranks:
      "0": haressa delami ulica luninux new-palion voralane merfall ranai helumfall yorette dunamby alarov dorholm thalov falolia perar kesov voros quinwick karina winica elami new-quinimena new-harund galelena hala wesby deloba ishfall borane carimena thalevus nara harano shanande helek delium new-karimos jorium halund rania st-branumfall ilette belane carande-iii ranevov amar
      "2": arito loror
      "3": delette harium narisus selis
    industry:
      "1": delette selis
      "2": harium narisus
    holders:
      delette: 2025 2125 2224 2225 2226 2322 2323 2324 2325 2422 2424 2522
      harium: 2425 2426 2428 2429 2525 2526 2527 2528 2625 2626 2627 2628 2629 2727 2728 2729 2829
      selis: 2825 2826 2827 2828 2925 2926 2927 2928 3023 3024 3025 3026 3027 3126
      shrike: 2423 2523 2524 2622 2623 2624 2723 2724 2725 2726 2822 2823 2824 2923 2924
    statuses:
      contested: 2423 2424 2523 2525 2726 2828 2925 3023 3024
    standings:
      delette:
        Worlds: 21
        Hexes: 14
        Income: 5
        Factories: 1
        Shipyards: 0
      harium:
        Worlds: 35
        Hexes: 20
        Income: 8
        Factories: 1
        Shipyards: 1
      selis:
        Worlds: 21
        Hexes: 14
        Income: 4.75
        Factories: 1
        Shipyards: 0
      shrike:
        Worlds: 37
        Hexes: 19
        Income: 7
        Factories: 1
        Shipyards: 1
