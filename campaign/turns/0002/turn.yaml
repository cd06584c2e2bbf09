turn: 2
opened: "2026-12-25T16:13:36Z"
deadline: "2027-01-08T23:59:00Z"
commitments:
  open: 4db740a07cc161685f5b330e0183d8c911db0f012c0b98fa6a9d74770b57264a
  covert: b34b65f4bfb100658a75a1a884e12bad211ed4e6535fcb844505663130a3ac63
result:
  resolved: "2026-12-25T16:13:42Z"
  engine: 0.1.0+bdfbc4745d6f
  open_seed: 91ab1fc56b74be05b841ba573e93556a8b1231b03d5b288bdcc360b81294fe8c
  orders:
    corulux:
      - file: 0-bot-20261225-161340-079956.yaml
        sha256: fcda0c28c09886ef307dac032a9f9159a04331c0c53a103773d9ebd03f5df1e9
        counted: true
    miralen:
      - file: 0-bot-20261225-161340-120074.yaml
        sha256: bc94cac6f3d36b6951003227c642edbfbda7d45556cf6745978370a482f56531
        counted: true
    moranund:
      - file: 0-bot-20261225-161340-134664.yaml
        sha256: 445c26e5d7bbda8a3927e05a130d04652e3a1b7f18327cd026b94790e8142784
        counted: true
    panther:
      - file: 0-bot-20261225-161340-152429.yaml
        sha256: 91a6bd2fa9d668a3851ff97245dfff41f2181109f06e7c14a371dd785f88a585
        counted: true
  changes:
    - site: solador
      name: Solador
      cell: "2224"
      after: miralen
    - site: merions-landing
      name: "Merion's Landing"
      cell: "2428"
      after: panther
    - site: shanonia
      name: Shanonia
      cell: "2526"
      before: moranund
      after: corulux
  standings:
    corulux:
      Worlds: 46
      Hexes: 22
      Income: 9.5
      Factories: 2
      Shipyards: 1
    miralen:
      Worlds: 33
      Hexes: 16
      Income: 8
      Factories: 1
      Shipyards: 1
    moranund:
      Worlds: 20
      Hexes: 14
      Income: 5.25
      Factories: 1
      Shipyards: 0
    panther:
      Worlds: 18
      Hexes: 12
      Income: 4.25
      Factories: 0
      Shipyards: 0
  events:
    - kind: world_taken
      section: Conquests
      text: "Clan Dusk Panther takes the independent control world Merion's Landing (2428)."
      place: "2428"
      factions:
        - panther
      data:
        world: "Merion's Landing"
        status: control world
        victor: panther
        loser: ~
        improvements: []
    - kind: world_taken
      section: Conquests
      text: Corulux Empire takes the control world Shanonia (2526) from Moranund Empire.
      place: "2526"
      factions:
        - corulux
        - moranund
      data:
        world: Shanonia
        status: control world
        victor: corulux
        loser: moranund
        improvements: []
    - kind: world_taken
      section: Conquests
      text: Miralen Commonwealth takes the independent control world Solador (2224).
      place: "2224"
      factions:
        - miralen
      data:
        world: Solador
        status: control world
        victor: miralen
        loser: ~
        improvements: []
    - kind: battle
      section: Battles
      page: battle-2428
      title: "Invasion of Merion's Landing"
      text: "Clan Dusk Panther took Merion's Landing, which no one held, without a shot fired."
      blocks:
        - heading: How it went
        - text: The troops of Clan Dusk Panther land.
        - heading: Outcome
        - text: "Merion's Landing has fallen to Clan Dusk Panther."
      place: "2428"
      factions:
        - panther
      data:
        action: invasion
        world: "Merion's Landing"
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
      page: battle-2526
      title: Invasion of Shanonia
      text: Corulux Empire took Shanonia from Moranund Empire without a shot fired.
      blocks:
        - heading: How it went
        - text: The troops of Corulux Empire land.
        - heading: Outcome
        - text: Shanonia has fallen to Corulux Empire.
      place: "2526"
      factions:
        - corulux
        - moranund
      data:
        action: invasion
        world: Shanonia
        owner: moranund
        resumed: false
        forces:
          - factions:
              - corulux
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
              - corulux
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
        conqueror: corulux
        aims: []
        prize: ""
    - kind: battle
      section: Battles
      page: battle-2224
      title: Invasion of Solador
      text: "Miralen Commonwealth took Solador, which no one held, without a shot fired."
      blocks:
        - heading: How it went
        - text: The troops of Miralen Commonwealth land.
        - heading: Outcome
        - text: Solador has fallen to Miralen Commonwealth.
      place: "2224"
      factions:
        - miralen
      data:
        action: invasion
        world: Solador
        owner: ~
        resumed: false
        forces:
          - factions:
              - miralen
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
              - miralen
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
        conqueror: miralen
        aims: []
        prize: ""
    - kind: battle
      section: Battles
      page: battle-2525
      title: Raid on Arport
      text: "Miralen Commonwealth raided Arport, held by Moranund Empire, and beat the force that mustered. The scouts got away with a survey of the system. Losses, counting skill: Miralen Commonwealth 0.75 FP; Moranund Empire 2.18 FP."
      blocks:
        - heading: The approach
        - text: "The raiders needed 9 to slip past air defence and rolled 10 (6+4): they came in unseen. The muster roll was 7 (2+5), which allows 100% of the raiders' strength. 2.18 FP turned out to meet them."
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
              - "6.25"
              - "5.5"
            - - Moranund Empire
              - "The garrison's muster"
              - ""
              - ""
              - "2.18"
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
              - Miralen Commonwealth
              - "6.25"
              - 7 (3+4)
              - 40%
              - ""
              - "2.5"
              - "0.75"
              - ""
              - won
            - - "1"
              - ground
              - Moranund Empire
              - "2.18"
              - 7 (4+3)
              - 40%
              - ""
              - "0.75"
              - "2.18"
              - ""
              - wiped out
        - text: "A side deals its share of the FP that it commits, changed by both sides' critical events and rounded to the nearest 0.25."
        - heading: How it went
        - text: "On the ground, Miralen Commonwealth deals 2.5 FP and Moranund Empire deals 0.75 FP. The force of Moranund Empire is wiped out."
        - heading: Salvage
        - text: "2.93 FP of wreckage lay on the field. A roll of 5 (2+3), at +5 for a raid, saves 10% of it, which rounds to 0.25 RP. The raiders rolled 10 (6+4), at +2 for their success, to carry off 100%. Miralen Commonwealth gets 0.25 RP."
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
                before: 6.25
                after: 5.5
            lost: 0.75
            result: won
          - factions:
              - moranund
            attacking: false
            units: []
            lost: 2.18
            result: ~
        exchanges:
          - round: 1
            arena: ground
            volleys:
              - role: miralen
                fp: 6.25
                held_back: 0
                roll:
                  purpose: ground combat
                  place: arport/raid/miralen
                  round: 1
                  role: miralen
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
                target: moranund
                checks: []
                change_to:
                  moranund: 0
                dealt_to:
                  moranund: 2.5
                dealt: 2.5
                taken: 0.75
                lost: 0.75
                captured_by: {}
                recovered: 0
                destroyed: false
                disrupted: false
                routed: false
              - role: moranund
                fp: 2.18
                held_back: 0
                roll:
                  purpose: ground combat
                  place: arport/raid/miralen
                  round: 1
                  role: moranund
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
                target: miralen
                checks: []
                change_to:
                  miralen: 0
                dealt_to:
                  miralen: 0.75
                dealt: 0.75
                taken: 2.5
                lost: 2.18
                captured_by: {}
                recovered: 0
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
          objective: recon
          facility: ~
          entry: open
          transit:
            purpose: raid transit
            place: arport/raid/miralen
            round: 1
            role: miralen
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
            place: arport/raid/miralen
            round: 1
            role: miralen
            count: 0
            sides: 6
            faces:
              - 2
              - 5
            forced: ~
            reason: ""
          muster_modifier: 0
          muster_percent: 100
          mustered: 2.18
          intercepted: false
          loot: 0
          demolition: ~
          destroyed: false
        rounding_step: 0.25
        salvage:
          pool: 2.93
          roll:
            purpose: salvage
            place: arport/raid/miralen
            round: 1
            role: ""
            count: 0
            sides: 6
            faces:
              - 2
              - 3
            forced: ~
            reason: ""
          played: 0
          percent: 10
          amount: 0.25
          raider_roll:
            purpose: raid salvage
            place: arport/raid/miralen
            round: 1
            role: miralen
            count: 0
            sides: 6
            faces:
              - 6
              - 4
            forced: ~
            reason: ""
          raider_modifier: 2
          raider_percent: 100
          shares:
            miralen: 0.25
            moranund: 0
        captures: {}
        result: won
        conqueror: ~
        aims: []
        prize: ""
    - kind: battle
      section: Battles
      page: battle-2526-2
      title: Raid on Kalgard
      text: "Moranund Empire raided Kalgard, held by Corulux Empire, and the raid was beaten off. Losses, counting skill: Moranund Empire 7.29 FP; Corulux Empire 3.98 FP."
      blocks:
        - heading: The approach
        - text: "The raiders needed 9 to slip past air defence and rolled 11 (6+5): they came in unseen. The muster roll was 9 (4+5), which allows 110% of the raiders' strength. 8.02 FP turned out to meet them."
        - heading: Forces
        - table:
            - - Faction
              - Unit
              - Type
              - Skill
              - FP before
              - FP after
            - - Moranund Empire
              - 6th Arport Light Horse
              - light mech regiment
              - elite
              - "7.29"
              - destroyed
            - - Corulux Empire
              - "The garrison's muster"
              - ""
              - ""
              - "8.02"
              - "4.04"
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
              - "7.29"
              - 11 (5+6)
              - 65%
              - ""
              - "4.75"
              - "7.29"
              - ""
              - wiped out
            - - "1"
              - ground
              - Corulux Empire
              - "8.02"
              - 8 (2+6)
              - 50%
              - +100%
              - "8"
              - "4.75"
              - "0.77"
              - won
        - text: "A side deals its share of the FP that it commits, changed by both sides' critical events and rounded to the nearest 0.25. Damage control recovers a part of each surviving unit's loss, rounded before skill."
        - heading: How it went
        - text: "On the ground, Moranund Empire deals 4.75 FP and Corulux Empire deals 8 FP. The critical check for Moranund Empire is 6 (3+3), and nothing comes of it. The critical check for Corulux Empire is 9 (4+5), for 1 event. On 11 (5+6), a crushing blow deals 100% more damage. The force of Moranund Empire is wiped out."
        - heading: Salvage
        - text: "12.04 FP of wreckage lay on the field. A roll of 10 (4+6), at +5 for a raid, saves 15% of it, which rounds to 1.75 RP. Corulux Empire gets 1.75 RP."
      place: "2526"
      factions:
        - moranund
        - corulux
      data:
        action: raid
        world: Kalgard
        owner: corulux
        resumed: false
        forces:
          - factions:
              - moranund
            attacking: true
            units:
              - faction: moranund
                name: 6th Arport Light Horse
                type: light mech regiment
                skill: elite
                before: 7.29
                after: 0
            lost: 7.29
            result: lost
          - factions:
              - corulux
            attacking: false
            units: []
            lost: 3.98
            result: ~
        exchanges:
          - round: 1
            arena: ground
            volleys:
              - role: moranund
                fp: 7.29
                held_back: 0
                roll:
                  purpose: ground combat
                  place: kalgard/raid/moranund
                  round: 1
                  role: moranund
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
                target: corulux
                checks:
                  - roll:
                      purpose: ground critical check
                      place: kalgard/raid/moranund
                      round: 1
                      role: moranund
                      count: 0
                      sides: 6
                      faces:
                        - 3
                        - 3
                      forced: ~
                      reason: ""
                    against: corulux
                    blunder: false
                    events: []
                    forced_retreat: false
                change_to:
                  corulux: 0
                dealt_to:
                  corulux: 4.75
                dealt: 4.75
                taken: 8
                lost: 7.29
                captured_by: {}
                recovered: 0
                destroyed: true
                disrupted: false
                routed: false
              - role: corulux
                fp: 8.02
                held_back: 0
                roll:
                  purpose: ground combat
                  place: kalgard/raid/moranund
                  round: 1
                  role: corulux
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
                target: moranund
                checks:
                  - roll:
                      purpose: ground critical check
                      place: kalgard/raid/moranund
                      round: 1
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
                          place: kalgard/raid/moranund
                          round: 1
                          role: corulux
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
                  moranund: 8
                dealt: 8
                taken: 4.75
                lost: 4.75
                captured_by: {}
                recovered: 0.77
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
          objective: resources
          facility: ~
          entry: open
          transit:
            purpose: raid transit
            place: kalgard/raid/moranund
            round: 1
            role: moranund
            count: 0
            sides: 6
            faces:
              - 6
              - 5
            forced: ~
            reason: ""
          transit_from: 9
          detected: false
          muster:
            purpose: raid muster
            place: kalgard/raid/moranund
            round: 1
            role: moranund
            count: 0
            sides: 6
            faces:
              - 4
              - 5
            forced: ~
            reason: ""
          muster_modifier: 0
          muster_percent: 110
          mustered: 8.02
          intercepted: false
          loot: 0
          demolition: ~
          destroyed: false
        rounding_step: 0.25
        salvage:
          pool: 12.04
          roll:
            purpose: salvage
            place: kalgard/raid/moranund
            round: 1
            role: ""
            count: 0
            sides: 6
            faces:
              - 4
              - 6
            forced: ~
            reason: ""
          played: 0
          percent: 15
          amount: 1.75
          raider_roll: ~
          raider_modifier: 0
          raider_percent: 0
          shares:
            corulux: 1.75
        captures: {}
        result: lost
        conqueror: ~
        aims: []
        prize: ""
    - kind: battle
      section: Battles
      page: battle-2827
      title: Raid on Narmont
      text: "Clan Dusk Panther raided Narmont, held by Corulux Empire, and the raid was beaten off. Losses, counting skill: Clan Dusk Panther 2 FP; Corulux Empire 1.76 FP."
      blocks:
        - heading: The approach
        - text: "The raiders needed 9 to slip past air defence and rolled 8 (6+2): they were detected. The muster roll was 8 (4+4), which allows 100% of the raiders' strength. 5.75 FP turned out to meet them. Space forces that caught them on the way down count toward that, and fight in the same exchange as any troops."
        - heading: Forces
        - table:
            - - Faction
              - Unit
              - Type
              - Skill
              - FP before
              - FP after
            - - Clan Dusk Panther
              - 4th New Quinon Provisional Cluster
              - second-line cluster
              - regular
              - "5.75"
              - "3.75"
            - - Corulux Empire
              - "The garrison's muster"
              - ""
              - ""
              - "5.75"
              - "3.99"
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
              - "5.75"
              - 6 (1+5)
              - 30%
              - ""
              - "1.75"
              - "2.25"
              - "0.25"
              - ""
            - - "1"
              - raid
              - Corulux Empire
              - "5.75"
              - 7 (2+5)
              - 40%
              - ""
              - "2.25"
              - "1.75"
              - ""
              - won
        - text: "A side deals its share of the FP that it commits, changed by both sides' critical events and rounded to the nearest 0.25. Damage control recovers a part of each surviving unit's loss, rounded before skill."
        - heading: How it went
        - text: "In a running fight from orbit to the surface, Clan Dusk Panther deals 1.75 FP and Corulux Empire deals 2.25 FP."
        - heading: Salvage
        - text: "4 FP of wreckage lay on the field. A roll of 7 (6+1), at +5 for a raid, saves 12% of it, which rounds to 0.5 RP. The raiders rolled 6 (2+4) to carry off 50%. Clan Dusk Panther gets 0.25 RP. Corulux Empire gets 0.25 RP."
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
                name: 4th New Quinon Provisional Cluster
                type: second-line cluster
                skill: regular
                before: 5.75
                after: 3.75
            lost: 2
            result: lost
          - factions:
              - corulux
            attacking: false
            units: []
            lost: 1.76
            result: ~
        exchanges:
          - round: 1
            arena: ground
            volleys:
              - role: panther
                fp: 5.75
                held_back: 0
                roll:
                  purpose: ground combat
                  place: narmont/raid/panther
                  round: 1
                  role: panther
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
                target: corulux
                checks: []
                change_to:
                  corulux: 0
                dealt_to:
                  corulux: 1.75
                dealt: 1.75
                taken: 2.25
                lost: 2.25
                captured_by: {}
                recovered: 0.25
                destroyed: false
                disrupted: false
                routed: false
              - role: corulux
                fp: 5.75
                held_back: 0
                roll:
                  purpose: ground combat
                  place: narmont/raid/panther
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
                  panther: 2.25
                dealt: 2.25
                taken: 1.75
                lost: 1.75
                captured_by: {}
                recovered: 0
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
              - 6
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
              - 4
              - 4
            forced: ~
            reason: ""
          muster_modifier: 0
          muster_percent: 100
          mustered: 5.75
          intercepted: true
          loot: 0
          demolition: ~
          destroyed: false
        rounding_step: 0.25
        salvage:
          pool: 4
          roll:
            purpose: salvage
            place: narmont/raid/panther
            round: 1
            role: ""
            count: 0
            sides: 6
            faces:
              - 6
              - 1
            forced: ~
            reason: ""
          played: 0
          percent: 12
          amount: 0.5
          raider_roll:
            purpose: raid salvage
            place: narmont/raid/panther
            round: 1
            role: panther
            count: 0
            sides: 6
            faces:
              - 2
              - 4
            forced: ~
            reason: ""
          raider_modifier: 0
          raider_percent: 50
          shares:
            panther: 0.25
            corulux: 0.25
        captures: {}
        result: lost
        conqueror: ~
        aims: []
        prize: ""
    - kind: battle
      section: Battles
      page: battle-2624
      title: Raid on New Nora
      text: "Corulux Empire raided New Nora, held by Moranund Empire, and beat the force that mustered. The raiders carried off 0.25 RP. Losses, counting skill: Corulux Empire 2.5 FP; Moranund Empire 4.07 FP."
      blocks:
        - heading: The approach
        - text: "The raiders needed 9 to slip past air defence and rolled 7 (2+5): they were detected. The muster roll was 2 (1+1), which allows 70% of the raiders' strength. 5.08 FP turned out to meet them. Space forces that caught them on the way down count toward that, and fight in the same exchange as any troops."
        - heading: Forces
        - table:
            - - Faction
              - Unit
              - Type
              - Skill
              - FP before
              - FP after
            - - Corulux Empire
              - 19th Quinos Jaegers
              - medium mech regiment
              - regular
              - "7.25"
              - "4.75"
            - - Moranund Empire
              - "The garrison's muster"
              - ""
              - ""
              - "5.08"
              - "1.01"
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
              - raid
              - Corulux Empire
              - "7.25"
              - 10 (6+4)
              - 60%
              - ""
              - "4.25"
              - "2.75"
              - ""
              - "0.25"
              - won
            - - "1"
              - raid
              - Moranund Empire
              - "5.08"
              - 9 (6+3)
              - 55%
              - ""
              - "2.75"
              - "4.25"
              - "0.08"
              - "0.25"
              - disrupted
        - text: "A side deals its share of the FP that it commits, changed by both sides' critical events and rounded to the nearest 0.25. Damage control recovers a part of each surviving unit's loss, rounded before skill."
        - heading: How it went
        - text: "In a running fight from orbit to the surface, Corulux Empire deals 4.25 FP and Moranund Empire deals 2.75 FP. The critical check for Corulux Empire is 9 (4+5), for 1 event. On 8 (2+6), it encircles and captures 10% of the enemy's survivors. The critical check for Moranund Empire is 6 (2+4), and nothing comes of it. Corulux Empire captures 0.08 FP from Moranund Empire. The force of Moranund Empire is thrown into disorder."
        - heading: Salvage
        - text: "7 FP of wreckage lay on the field. A roll of 9 (6+3), at +5 for a raid, saves 14% of it, which rounds to 1 RP. The raiders rolled 6 (2+4), at +2 for their success, to carry off 70%. Corulux Empire gets 0.75 RP. Moranund Empire gets 0.25 RP. Corulux Empire is paid 0.08 RP for the FP that it captured."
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
                name: 19th Quinos Jaegers
                type: medium mech regiment
                skill: regular
                before: 7.25
                after: 4.75
            lost: 2.5
            result: won
          - factions:
              - moranund
            attacking: false
            units: []
            lost: 4.07
            result: ~
        exchanges:
          - round: 1
            arena: ground
            volleys:
              - role: corulux
                fp: 7.25
                held_back: 0
                roll:
                  purpose: ground combat
                  place: new-nora/raid/corulux
                  round: 1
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
                    against: moranund
                    blunder: false
                    events:
                      - roll:
                          purpose: ground critical event
                          place: new-nora/raid/corulux
                          round: 1
                          role: corulux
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
                    forced_retreat: false
                change_to:
                  moranund: 0
                dealt_to:
                  moranund: 4.25
                dealt: 4.25
                taken: 2.75
                lost: 2.75
                captured_by: {}
                recovered: 0.25
                destroyed: false
                disrupted: false
                routed: false
              - role: moranund
                fp: 5.08
                held_back: 0
                roll:
                  purpose: ground combat
                  place: new-nora/raid/corulux
                  round: 1
                  role: moranund
                  count: 0
                  sides: 6
                  faces:
                    - 6
                    - 3
                  forced: ~
                  reason: ""
                modifier: 0
                total: 9
                percent: 55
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
                        - 2
                        - 4
                      forced: ~
                      reason: ""
                    against: corulux
                    blunder: false
                    events: []
                    forced_retreat: false
                change_to:
                  corulux: 0
                dealt_to:
                  corulux: 2.75
                dealt: 2.75
                taken: 4.25
                lost: 4.25
                captured_by:
                  corulux: 0.08
                recovered: 0.25
                destroyed: false
                disrupted: true
                routed: false
            winner: corulux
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
              - 5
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
              - 1
              - 1
            forced: ~
            reason: ""
          muster_modifier: 0
          muster_percent: 70
          mustered: 5.08
          intercepted: true
          loot: 0.25
          demolition: ~
          destroyed: false
        rounding_step: 0.25
        salvage:
          pool: 7
          roll:
            purpose: salvage
            place: new-nora/raid/corulux
            round: 1
            role: ""
            count: 0
            sides: 6
            faces:
              - 6
              - 3
            forced: ~
            reason: ""
          played: 0
          percent: 14
          amount: 1
          raider_roll:
            purpose: raid salvage
            place: new-nora/raid/corulux
            round: 1
            role: corulux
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
            corulux: 0.75
            moranund: 0.25
        captures:
          corulux: 0.08
        result: won
        conqueror: ~
        aims: []
        prize: ""
    - kind: dismantled
      section: Realms
      text: The military factory on Marica (2828) is packed up.
      place: "2828"
      factions:
        - panther
      data:
        world: Marica
        facility: military factory
    - kind: status_changed
      section: Realms
      text: "Hex 2428 (Merion's Landing and St. Wesimon) is now contested: it earns nothing, and its improvements stand idle."
      place: "2428"
      factions:
        - miralen
        - panther
      data:
        status: contested
        begins: true
        worlds:
          - "Merion's Landing"
          - St. Wesimon
    - kind: status_changed
      section: Realms
      text: Hex 2526 (Kalgard and Shanonia) is no longer contested.
      place: "2526"
      factions:
        - corulux
      data:
        status: contested
        begins: false
        worlds:
          - Kalgard
          - Shanonia
  rolls:
    - purpose: ground combat
      place: arport/raid/miralen
      round: 1
      role: miralen
      faces:
        - 3
        - 4
    - purpose: ground combat
      place: arport/raid/miralen
      round: 1
      role: moranund
      faces:
        - 4
        - 3
    - purpose: ground combat
      place: kalgard/raid/moranund
      round: 1
      role: corulux
      faces:
        - 2
        - 6
    - purpose: ground combat
      place: kalgard/raid/moranund
      round: 1
      role: moranund
      faces:
        - 5
        - 6
    - purpose: ground combat
      place: narmont/raid/panther
      round: 1
      role: corulux
      faces:
        - 2
        - 5
    - purpose: ground combat
      place: narmont/raid/panther
      round: 1
      role: panther
      faces:
        - 1
        - 5
    - purpose: ground combat
      place: new-nora/raid/corulux
      round: 1
      role: corulux
      faces:
        - 6
        - 4
    - purpose: ground combat
      place: new-nora/raid/corulux
      round: 1
      role: moranund
      faces:
        - 6
        - 3
    - purpose: ground critical check
      place: kalgard/raid/moranund
      round: 1
      role: corulux
      faces:
        - 4
        - 5
    - purpose: ground critical check
      place: kalgard/raid/moranund
      round: 1
      role: moranund
      faces:
        - 3
        - 3
    - purpose: ground critical check
      place: new-nora/raid/corulux
      round: 1
      role: corulux
      faces:
        - 4
        - 5
    - purpose: ground critical check
      place: new-nora/raid/corulux
      round: 1
      role: moranund
      faces:
        - 2
        - 4
    - purpose: ground critical event
      place: kalgard/raid/moranund
      round: 1
      role: corulux
      faces:
        - 5
        - 6
    - purpose: ground critical event
      place: new-nora/raid/corulux
      round: 1
      role: corulux
      faces:
        - 2
        - 6
    - purpose: raid muster
      place: arport/raid/miralen
      round: 1
      role: miralen
      faces:
        - 2
        - 5
    - purpose: raid muster
      place: kalgard/raid/moranund
      round: 1
      role: moranund
      faces:
        - 4
        - 5
    - purpose: raid muster
      place: narmont/raid/panther
      round: 1
      role: panther
      faces:
        - 4
        - 4
    - purpose: raid muster
      place: new-nora/raid/corulux
      round: 1
      role: corulux
      faces:
        - 1
        - 1
    - purpose: raid salvage
      place: arport/raid/miralen
      round: 1
      role: miralen
      faces:
        - 6
        - 4
    - purpose: raid salvage
      place: narmont/raid/panther
      round: 1
      role: panther
      faces:
        - 2
        - 4
    - purpose: raid salvage
      place: new-nora/raid/corulux
      round: 1
      role: corulux
      faces:
        - 2
        - 4
    - purpose: raid transit
      place: arport/raid/miralen
      round: 1
      role: miralen
      faces:
        - 6
        - 4
    - purpose: raid transit
      place: kalgard/raid/moranund
      round: 1
      role: moranund
      faces:
        - 6
        - 5
    - purpose: raid transit
      place: narmont/raid/panther
      round: 1
      role: panther
      faces:
        - 6
        - 2
    - purpose: raid transit
      place: new-nora/raid/corulux
      round: 1
      role: corulux
      faces:
        - 2
        - 5
    - purpose: salvage
      place: arport/raid/miralen
      round: 1
      faces:
        - 2
        - 3
    - purpose: salvage
      place: kalgard/raid/moranund
      round: 1
      faces:
        - 4
        - 6
    - purpose: salvage
      place: narmont/raid/panther
      round: 1
      faces:
        - 6
        - 1
    - purpose: salvage
      place: new-nora/raid/corulux
      round: 1
      faces:
        - 6
        - 3
