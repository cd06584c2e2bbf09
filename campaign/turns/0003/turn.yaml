turn: 3
opened: "2026-12-25T11:25:28Z"
deadline: "2027-01-08T23:59:00Z"
commitments:
  open: 4b79f9c22814a81456d427e6caf81319db498e717823b109766bfdd0de88ef23
  covert: dcea2aed2e7e5129fc6fad732a2a4c3adedb77e2c039318baa74d3087f3fd78d
result:
  resolved: "2026-12-25T11:25:31Z"
  engine: 0.1.0+20b1885aacf9
  open_seed: 0ad095b967fbdaf0f1833b44f15379fc6853cbd03028ac530809b04dee672506
  orders:
    cargard:
      - file: 0-bot-20261225-112529-937913.yaml
        sha256: 671850ab17795f9ff423ff1e6b41c83967dcd7786f81eb7d71ddcf3597161bd2
        counted: true
    lanus:
      - file: 0-bot-20261225-112529-943776.yaml
        sha256: 8341ce9fc0650c82ad398633543869bfbff0ce21766ad5623f1546ad84ea894c
        counted: true
    lynx:
      - file: 0-bot-20261225-112529-948074.yaml
        sha256: 19b5748cd9c83ab3e12041dd6ca502365166ac6bbcd19b05c853cbe6a2560d5b
        counted: true
    ulai:
      - file: 0-bot-20261225-112529-950994.yaml
        sha256: b324df2306f28a2d2c8c8bb37f4b424c0e4db578ddd05707123d3c1ff6ee79a3
        counted: true
  changes:
    - site: sarux
      name: Sarux
      cell: "2824"
      before: lanus
      after: cargard
  standings:
    cargard:
      Worlds: 48
      Hexes: 26
      Income: 11.5
      Factories: 2
      Shipyards: 1
    lanus:
      Worlds: 23
      Hexes: 13
      Income: 5
      Factories: 1
      Shipyards: 0
    lynx:
      Worlds: 30
      Hexes: 17
      Income: 7
      Factories: 1
      Shipyards: 0
    ulai:
      Worlds: 18
      Hexes: 12
      Income: 5.25
      Factories: 1
      Shipyards: 0
  events:
    - kind: world_taken
      section: Conquests
      text: Cargard Dominion takes the control world Sarux (2824) from Lanus Empire.
      place: "2824"
      factions:
        - cargard
        - lanus
      data:
        world: Sarux
        status: control world
        victor: cargard
        loser: lanus
        improvements: []
    - kind: battle
      section: Battles
      page: battle-2729
      title: Invasion of Balora
      text: "Clan Sun Lynx failed to take Balora from Lanus Empire, after 1 ground battle. Losses, counting skill: Clan Sun Lynx 2.5 FP; Lanus Empire 1.3 FP."
      blocks:
        - heading: Forces
        - table:
            - - Faction
              - Unit
              - Type
              - Skill
              - FP before
              - FP after
            - - Clan Sun Lynx
              - 18th Shana Assault Cluster
              - assault cluster
              - regular
              - "15.47"
              - "12.97"
            - - Lanus Empire
              - 22nd Dalus Chasseurs
              - light mech regiment
              - green
              - "3.95"
              - "2.65"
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
              - Clan Sun Lynx
              - "15.47"
              - 2 (1+1)
              - 10%
              - −10%
              - "1.5"
              - "2.75"
              - "0.25"
              - routed
            - - "1"
              - ground
              - Lanus Empire
              - "3.95"
              - 12 (6+6)
              - 70%
              - ""
              - "2.75"
              - "1.5"
              - "0.2"
              - won
        - text: "A side deals its share of the FP that it commits, changed by both sides' critical events and rounded to the nearest 0.25. Damage control recovers a part of each surviving unit's loss, rounded before skill."
        - heading: How it went
        - text: "Round 1. The troops of Clan Sun Lynx land. On the ground, Clan Sun Lynx deals 1.5 FP and Lanus Empire deals 2.75 FP. The critical check for Lanus Empire is 11 (6+5), for 2 events. On 10 (5+5), a stout defence turns aside 5% of the damage. On 10 (4+6), a stout defence turns aside 5% of the damage. A blunder by Clan Sun Lynx gives Lanus Empire a critical check of 5 (2+3), and nothing comes of it. The force of Clan Sun Lynx is routed."
        - text: "Round 2. The forces of Clan Sun Lynx withdraw, having been routed."
        - heading: Salvage
        - text: "4.25 FP of wreckage lay on the field. A roll of 7 (5+2), at +15 for an invasion, saves 22% of it, which rounds to 1 RP. Lanus Empire gets 1 RP."
        - heading: Outcome
        - text: Balora stays with Lanus Empire.
      place: "2729"
      factions:
        - lynx
        - lanus
      data:
        action: invasion
        world: Balora
        owner: lanus
        resumed: false
        forces:
          - factions:
              - lynx
            attacking: true
            units:
              - faction: lynx
                name: 18th Shana Assault Cluster
                type: assault cluster
                skill: regular
                before: 15.47
                after: 12.97
            lost: 2.5
            result: lost
          - factions:
              - lanus
            attacking: false
            units:
              - faction: lanus
                name: 22nd Dalus Chasseurs
                type: light mech regiment
                skill: green
                before: 3.95
                after: 2.65
            lost: 1.3
            result: ~
        exchanges:
          - round: 1
            arena: ground
            volleys:
              - role: lynx
                fp: 15.47
                held_back: 0
                roll:
                  purpose: ground combat
                  place: balora
                  round: 1
                  role: lynx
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
                target: lanus
                checks: []
                change_to:
                  lanus: -10
                dealt_to:
                  lanus: 1.5
                dealt: 1.5
                taken: 2.75
                lost: 2.75
                captured_by: {}
                recovered: 0.25
                destroyed: false
                disrupted: false
                routed: true
              - role: lanus
                fp: 3.95
                held_back: 0
                roll:
                  purpose: ground combat
                  place: balora
                  round: 1
                  role: lanus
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
                target: lynx
                checks:
                  - roll:
                      purpose: ground critical check
                      place: balora
                      round: 1
                      role: lanus
                      count: 0
                      sides: 6
                      faces:
                        - 6
                        - 5
                      forced: ~
                      reason: ""
                    against: lynx
                    blunder: false
                    events:
                      - roll:
                          purpose: ground critical event
                          place: balora
                          round: 1
                          role: lanus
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
                      - roll:
                          purpose: ground critical event
                          place: balora
                          round: 1
                          role: lanus
                          count: 1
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
                  - roll:
                      purpose: ground critical check
                      place: balora
                      round: 1
                      role: lanus
                      count: 1
                      sides: 6
                      faces:
                        - 2
                        - 3
                      forced: ~
                      reason: ""
                    against: lynx
                    blunder: true
                    events: []
                    forced_retreat: false
                change_to:
                  lynx: 0
                dealt_to:
                  lynx: 2.75
                dealt: 2.75
                taken: 1.5
                lost: 1.5
                captured_by: {}
                recovered: 0.2
                destroyed: false
                disrupted: false
                routed: false
            winner: lanus
            tied: false
        notes:
          - round: 1
            after: 0
            what: lands
            factions:
              - lynx
            name: ""
            roll: ~
            modifier: 0
            fp: ~
            escort_fp: ~
            why: ~
          - round: 2
            after: 1
            what: withdraws
            factions:
              - lynx
            name: ""
            roll: ~
            modifier: 0
            fp: ~
            escort_fp: ~
            why: routed
        ground_battles: 1
        battles_needed: 3
        raid: ~
        rounding_step: 0.25
        salvage:
          pool: 4.25
          roll:
            purpose: salvage
            place: balora
            round: 2
            role: ""
            count: 0
            sides: 6
            faces:
              - 5
              - 2
            forced: ~
            reason: ""
          percent: 22
          amount: 1
          raider_roll: ~
          raider_modifier: 0
          raider_percent: 0
          shares:
            lanus: 1
        captures: {}
        result: lost
        conqueror: ~
    - kind: battle
      section: Battles
      page: battle-2824
      title: Invasion of Galgard
      text: "Lanus Empire failed to take Galgard from Cargard Dominion, after 1 ground battle. Losses, counting skill: Lanus Empire 5.53 FP; Cargard Dominion 7.38 FP."
      blocks:
        - heading: Forces
        - table:
            - - Faction
              - Unit
              - Type
              - Skill
              - FP before
              - FP after
            - - Lanus Empire
              - 13th Thalholm Dragoons
              - heavy mech regiment
              - green
              - "10.2"
              - "6.74"
            - - Lanus Empire
              - 18th Sarux Picket Squadron
              - jumpship flotilla
              - veteran
              - "5"
              - "3.43"
            - - Lanus Empire
              - 21st Narane Interceptors
              - aerospace wing
              - green
              - "1.31"
              - "0.81"
            - - Cargard Dominion
              - 19th New Miren Panzers
              - armor regiment
              - veteran
              - "5.51"
              - "1.05"
            - - Cargard Dominion
              - 13th New Miren Armor
              - armor regiment
              - regular
              - "3.43"
              - "0.51"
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
              - Lanus Empire
              - "16.51"
              - 8 (4+4)
              - 50%
              - ""
              - "8.25"
              - "6.25"
              - "0.72"
              - routed
            - - "1"
              - ground
              - Cargard Dominion
              - "8.94"
              - 12 (6+6)
              - 70%
              - ""
              - "6.25"
              - "8.25"
              - "0.87"
              - won
        - text: "A side deals its share of the FP that it commits, changed by both sides' critical events and rounded to the nearest 0.25. Damage control recovers a part of each surviving unit's loss, rounded before skill."
        - heading: How it went
        - text: "Round 1. The troops of Lanus Empire land. On the ground, Lanus Empire deals 8.25 FP and Cargard Dominion deals 6.25 FP. The critical check for Lanus Empire is 3 (2+1), and nothing comes of it. The critical check for Cargard Dominion is 8 (6+2), for 1 event. On 4 (3+1), its commander gets the measure of the enemy, for +1 on later rolls. The force of Lanus Empire is routed."
        - text: "Round 2. The forces of Lanus Empire withdraw, having been routed."
        - heading: Salvage
        - text: "14.5 FP of wreckage lay on the field. A roll of 12 (6+6), at +15 for an invasion, saves 27% of it, which rounds to 4 RP. Cargard Dominion gets 4 RP."
        - heading: Outcome
        - text: Galgard stays with Cargard Dominion.
      place: "2824"
      factions:
        - lanus
        - cargard
      data:
        action: invasion
        world: Galgard
        owner: cargard
        resumed: false
        forces:
          - factions:
              - lanus
            attacking: true
            units:
              - faction: lanus
                name: 13th Thalholm Dragoons
                type: heavy mech regiment
                skill: green
                before: 10.2
                after: 6.74
              - faction: lanus
                name: 18th Sarux Picket Squadron
                type: jumpship flotilla
                skill: veteran
                before: 5
                after: 3.43
              - faction: lanus
                name: 21st Narane Interceptors
                type: aerospace wing
                skill: green
                before: 1.31
                after: 0.81
            lost: 5.53
            result: lost
          - factions:
              - cargard
            attacking: false
            units:
              - faction: cargard
                name: 19th New Miren Panzers
                type: armor regiment
                skill: veteran
                before: 5.51
                after: 1.05
              - faction: cargard
                name: 13th New Miren Armor
                type: armor regiment
                skill: regular
                before: 3.43
                after: 0.51
            lost: 7.38
            result: ~
        exchanges:
          - round: 1
            arena: ground
            volleys:
              - role: lanus
                fp: 16.51
                held_back: 0
                roll:
                  purpose: ground combat
                  place: galgard
                  round: 1
                  role: lanus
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
                target: cargard
                checks:
                  - roll:
                      purpose: ground critical check
                      place: galgard
                      round: 1
                      role: lanus
                      count: 0
                      sides: 6
                      faces:
                        - 2
                        - 1
                      forced: ~
                      reason: ""
                    against: cargard
                    blunder: false
                    events: []
                    forced_retreat: false
                change_to:
                  cargard: 0
                dealt_to:
                  cargard: 8.25
                dealt: 8.25
                taken: 6.25
                lost: 6.25
                captured_by: {}
                recovered: 0.72
                destroyed: false
                disrupted: false
                routed: true
              - role: cargard
                fp: 8.94
                held_back: 0
                roll:
                  purpose: ground combat
                  place: galgard
                  round: 1
                  role: cargard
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
                target: lanus
                checks:
                  - roll:
                      purpose: ground critical check
                      place: galgard
                      round: 1
                      role: cargard
                      count: 0
                      sides: 6
                      faces:
                        - 6
                        - 2
                      forced: ~
                      reason: ""
                    against: lanus
                    blunder: false
                    events:
                      - roll:
                          purpose: ground critical event
                          place: galgard
                          round: 1
                          role: cargard
                          count: 0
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
                  lanus: 0
                dealt_to:
                  lanus: 6.25
                dealt: 6.25
                taken: 8.25
                lost: 8.25
                captured_by: {}
                recovered: 0.87
                destroyed: false
                disrupted: false
                routed: false
            winner: cargard
            tied: false
        notes:
          - round: 1
            after: 0
            what: lands
            factions:
              - lanus
            name: ""
            roll: ~
            modifier: 0
            fp: ~
            escort_fp: ~
            why: ~
          - round: 2
            after: 1
            what: withdraws
            factions:
              - lanus
            name: ""
            roll: ~
            modifier: 0
            fp: ~
            escort_fp: ~
            why: routed
        ground_battles: 1
        battles_needed: 3
        raid: ~
        rounding_step: 0.25
        salvage:
          pool: 14.5
          roll:
            purpose: salvage
            place: galgard
            round: 2
            role: ""
            count: 0
            sides: 6
            faces:
              - 6
              - 6
            forced: ~
            reason: ""
          percent: 27
          amount: 4
          raider_roll: ~
          raider_modifier: 0
          raider_percent: 0
          shares:
            cargard: 4
        captures: {}
        result: lost
        conqueror: ~
    - kind: battle
      section: Battles
      page: battle-2824-2
      title: Invasion of Sarux
      text: "Cargard Dominion took Sarux from Lanus Empire after 1 ground battle. Losses, counting skill: Cargard Dominion 2.99 FP; Lanus Empire 10.31 FP."
      blocks:
        - heading: Forces
        - table:
            - - Faction
              - Unit
              - Type
              - Skill
              - FP before
              - FP after
            - - Cargard Dominion
              - 22nd Yorium Dragoons
              - heavy mech regiment
              - green
              - "8.82"
              - "8.22"
            - - Cargard Dominion
              - 12th Yorium Panzers
              - armor regiment
              - veteran
              - "8.58"
              - "7.99"
            - - Cargard Dominion
              - 7th New Miren Cuirassiers
              - heavy mech regiment
              - green
              - "8.23"
              - "7.67"
            - - Cargard Dominion
              - 23rd Harami Flotilla
              - jumpship flotilla
              - veteran
              - "7.19"
              - "6.7"
            - - Cargard Dominion
              - 14th Joridette Flotilla
              - jumpship flotilla
              - veteran
              - "5.63"
              - "5.24"
            - - Cargard Dominion
              - 11th Yorium Strike Wing
              - aerospace wing
              - veteran
              - "2.81"
              - "2.63"
            - - Cargard Dominion
              - 11th New Miren Interceptors
              - aerospace wing
              - green
              - "2.55"
              - "2.37"
            - - Lanus Empire
              - 11th Lanus Fusiliers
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
              - Cargard Dominion
              - "43.81"
              - 10 (4+6)
              - 60%
              - ""
              - "26.25"
              - "3"
              - ""
              - won
            - - "1"
              - ground
              - Lanus Empire
              - "10.31"
              - 6 (2+4)
              - 30%
              - ""
              - "3"
              - "10.31"
              - ""
              - wiped out
        - text: "A side deals its share of the FP that it commits, changed by both sides' critical events and rounded to the nearest 0.25."
        - heading: How it went
        - text: "The troops of Cargard Dominion land. On the ground, Cargard Dominion deals 26.25 FP and Lanus Empire deals 3 FP. The critical check for Cargard Dominion is 5 (3+2), and nothing comes of it. The force of Lanus Empire is wiped out."
        - heading: Salvage
        - text: "13.31 FP of wreckage lay on the field. A roll of 11 (5+6), at +15 for an invasion, saves 26% of it, which rounds to 3.5 RP. Cargard Dominion gets 3.5 RP."
        - heading: Outcome
        - text: Sarux now belongs to Cargard Dominion.
      place: "2824"
      factions:
        - cargard
        - lanus
      data:
        action: invasion
        world: Sarux
        owner: lanus
        resumed: false
        forces:
          - factions:
              - cargard
            attacking: true
            units:
              - faction: cargard
                name: 22nd Yorium Dragoons
                type: heavy mech regiment
                skill: green
                before: 8.82
                after: 8.22
              - faction: cargard
                name: 12th Yorium Panzers
                type: armor regiment
                skill: veteran
                before: 8.58
                after: 7.99
              - faction: cargard
                name: 7th New Miren Cuirassiers
                type: heavy mech regiment
                skill: green
                before: 8.23
                after: 7.67
              - faction: cargard
                name: 23rd Harami Flotilla
                type: jumpship flotilla
                skill: veteran
                before: 7.19
                after: 6.7
              - faction: cargard
                name: 14th Joridette Flotilla
                type: jumpship flotilla
                skill: veteran
                before: 5.63
                after: 5.24
              - faction: cargard
                name: 11th Yorium Strike Wing
                type: aerospace wing
                skill: veteran
                before: 2.81
                after: 2.63
              - faction: cargard
                name: 11th New Miren Interceptors
                type: aerospace wing
                skill: green
                before: 2.55
                after: 2.37
            lost: 2.99
            result: won
          - factions:
              - lanus
            attacking: false
            units:
              - faction: lanus
                name: 11th Lanus Fusiliers
                type: medium mech regiment
                skill: veteran
                before: 10.31
                after: 0
            lost: 10.31
            result: ~
        exchanges:
          - round: 1
            arena: ground
            volleys:
              - role: cargard
                fp: 43.81
                held_back: 0
                roll:
                  purpose: ground combat
                  place: sarux
                  round: 1
                  role: cargard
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
                target: lanus
                checks:
                  - roll:
                      purpose: ground critical check
                      place: sarux
                      round: 1
                      role: cargard
                      count: 0
                      sides: 6
                      faces:
                        - 3
                        - 2
                      forced: ~
                      reason: ""
                    against: lanus
                    blunder: false
                    events: []
                    forced_retreat: false
                change_to:
                  lanus: 0
                dealt_to:
                  lanus: 26.25
                dealt: 26.25
                taken: 3
                lost: 3
                captured_by: {}
                recovered: 0
                destroyed: false
                disrupted: false
                routed: false
              - role: lanus
                fp: 10.31
                held_back: 0
                roll:
                  purpose: ground combat
                  place: sarux
                  round: 1
                  role: lanus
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
                target: cargard
                checks: []
                change_to:
                  cargard: 0
                dealt_to:
                  cargard: 3
                dealt: 3
                taken: 26.25
                lost: 10.31
                captured_by: {}
                recovered: 0
                destroyed: true
                disrupted: false
                routed: false
            winner: cargard
            tied: false
        notes:
          - round: 1
            after: 0
            what: lands
            factions:
              - cargard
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
          pool: 13.31
          roll:
            purpose: salvage
            place: sarux
            round: 1
            role: ""
            count: 0
            sides: 6
            faces:
              - 5
              - 6
            forced: ~
            reason: ""
          percent: 26
          amount: 3.5
          raider_roll: ~
          raider_modifier: 0
          raider_percent: 0
          shares:
            cargard: 3.5
        captures: {}
        result: won
        conqueror: cargard
    - kind: battle
      section: Battles
      page: battle-2726
      title: Raid on Borford
      text: "Cargard Dominion raided Borford, held by Lanus Empire, and beat the force that mustered. The scouts got away with a survey of the system. Losses, counting skill: Cargard Dominion 0.25 FP; Lanus Empire 1.25 FP."
      blocks:
        - heading: The approach
        - text: "The raiders needed 9 to slip past air defence and rolled 7 (3+4): they were detected. The muster roll was 12 (6+6), which allows 150% of the raiders' strength. 1.25 FP turned out to meet them."
        - heading: Forces
        - table:
            - - Faction
              - Unit
              - Type
              - Skill
              - FP before
              - FP after
            - - Cargard Dominion
              - 21st Nareth Armor
              - armor regiment
              - regular
              - "5.75"
              - "5.5"
            - - Lanus Empire
              - "The garrison's muster"
              - ""
              - ""
              - "1.25"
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
              - Cargard Dominion
              - "5.75"
              - 4 (1+3)
              - 20%
              - ""
              - "1.25"
              - "0.25"
              - ""
              - won
            - - "1"
              - ground
              - Lanus Empire
              - "1.25"
              - 4 (3+1)
              - 20%
              - ""
              - "0.25"
              - "1.25"
              - ""
              - wiped out
        - text: "A side deals its share of the FP that it commits, changed by both sides' critical events and rounded to the nearest 0.25."
        - heading: How it went
        - text: "On the ground, Cargard Dominion deals 1.25 FP and Lanus Empire deals 0.25 FP. The force of Lanus Empire is wiped out."
        - heading: Salvage
        - text: "1.5 FP of wreckage lay on the field. A roll of 10 (4+6), at +5 for a raid, saves 15% of it, which rounds to 0.25 RP. The raiders rolled 7 (3+4), at +2 for their success, to carry off 80%. Cargard Dominion gets 0.25 RP."
      place: "2726"
      factions:
        - cargard
        - lanus
      data:
        action: raid
        world: Borford
        owner: lanus
        resumed: false
        forces:
          - factions:
              - cargard
            attacking: true
            units:
              - faction: cargard
                name: 21st Nareth Armor
                type: armor regiment
                skill: regular
                before: 5.75
                after: 5.5
            lost: 0.25
            result: won
          - factions:
              - lanus
            attacking: false
            units: []
            lost: 1.25
            result: ~
        exchanges:
          - round: 1
            arena: ground
            volleys:
              - role: cargard
                fp: 5.75
                held_back: 0
                roll:
                  purpose: ground combat
                  place: borford/raid/cargard
                  round: 1
                  role: cargard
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
                target: lanus
                checks: []
                change_to:
                  lanus: 0
                dealt_to:
                  lanus: 1.25
                dealt: 1.25
                taken: 0.25
                lost: 0.25
                captured_by: {}
                recovered: 0
                destroyed: false
                disrupted: false
                routed: false
              - role: lanus
                fp: 1.25
                held_back: 0
                roll:
                  purpose: ground combat
                  place: borford/raid/cargard
                  round: 1
                  role: lanus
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
                target: cargard
                checks: []
                change_to:
                  cargard: 0
                dealt_to:
                  cargard: 0.25
                dealt: 0.25
                taken: 1.25
                lost: 1.25
                captured_by: {}
                recovered: 0
                destroyed: true
                disrupted: false
                routed: false
            winner: cargard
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
            place: borford/raid/cargard
            round: 1
            role: cargard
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
            place: borford/raid/cargard
            round: 1
            role: cargard
            count: 0
            sides: 6
            faces:
              - 6
              - 6
            forced: ~
            reason: ""
          muster_modifier: 0
          muster_percent: 150
          mustered: 1.25
          intercepted: false
          loot: 0
          demolition: ~
          destroyed: false
        rounding_step: 0.25
        salvage:
          pool: 1.5
          roll:
            purpose: salvage
            place: borford/raid/cargard
            round: 1
            role: ""
            count: 0
            sides: 6
            faces:
              - 4
              - 6
            forced: ~
            reason: ""
          percent: 15
          amount: 0.25
          raider_roll:
            purpose: raid salvage
            place: borford/raid/cargard
            round: 1
            role: cargard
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
            cargard: 0.25
            lanus: 0
        captures: {}
        result: won
        conqueror: ~
    - kind: battle
      section: Battles
      page: battle-2625
      title: Raid on Harami
      text: "Lanus Empire raided Harami, held by Cargard Dominion, and the raid was beaten off. Losses, counting skill: Lanus Empire 0.8 FP; Cargard Dominion 0.75 FP."
      blocks:
        - heading: The approach
        - text: "The raiders needed 9 to slip past air defence and rolled 9 (5+4): they came in unseen. The muster roll was 9 (3+6), which allows 110% of the raiders' strength. 1.66 FP turned out to meet them."
        - heading: Forces
        - table:
            - - Faction
              - Unit
              - Type
              - Skill
              - FP before
              - FP after
            - - Lanus Empire
              - 21st Narane Dragoons
              - heavy mech regiment
              - green
              - "1.51"
              - "0.71"
            - - Cargard Dominion
              - "The garrison's muster"
              - ""
              - ""
              - "1.66"
              - "0.91"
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
              - Lanus Empire
              - "1.51"
              - 8 (5+3)
              - 50%
              - ""
              - "0.75"
              - "1"
              - "0.2"
              - disrupted
            - - "1"
              - ground
              - Cargard Dominion
              - "1.66"
              - 11 (6+5)
              - 65%
              - ""
              - "1"
              - "0.75"
              - ""
              - won
        - text: "A side deals its share of the FP that it commits, changed by both sides' critical events and rounded to the nearest 0.25. Damage control recovers a part of each surviving unit's loss, rounded before skill."
        - heading: How it went
        - text: "On the ground, Lanus Empire deals 0.75 FP and Cargard Dominion deals 1 FP. The critical check for Lanus Empire is 5 (3+2), and nothing comes of it. The critical check for Cargard Dominion is 5 (3+2), and nothing comes of it. The force of Lanus Empire is thrown into disorder."
        - heading: Salvage
        - text: "1.75 FP of wreckage lay on the field. A roll of 10 (6+4), at +5 for a raid, saves 15% of it, which rounds to 0.25 RP. The raiders rolled 8 (5+3) to carry off 70%. Lanus Empire gets 0.25 RP."
      place: "2625"
      factions:
        - lanus
        - cargard
      data:
        action: raid
        world: Harami
        owner: cargard
        resumed: false
        forces:
          - factions:
              - lanus
            attacking: true
            units:
              - faction: lanus
                name: 21st Narane Dragoons
                type: heavy mech regiment
                skill: green
                before: 1.51
                after: 0.71
            lost: 0.8
            result: lost
          - factions:
              - cargard
            attacking: false
            units: []
            lost: 0.75
            result: ~
        exchanges:
          - round: 1
            arena: ground
            volleys:
              - role: lanus
                fp: 1.51
                held_back: 0
                roll:
                  purpose: ground combat
                  place: harami/raid/lanus
                  round: 1
                  role: lanus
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
                target: cargard
                checks:
                  - roll:
                      purpose: ground critical check
                      place: harami/raid/lanus
                      round: 1
                      role: lanus
                      count: 0
                      sides: 6
                      faces:
                        - 3
                        - 2
                      forced: ~
                      reason: ""
                    against: cargard
                    blunder: false
                    events: []
                    forced_retreat: false
                change_to:
                  cargard: 0
                dealt_to:
                  cargard: 0.75
                dealt: 0.75
                taken: 1
                lost: 1
                captured_by: {}
                recovered: 0.2
                destroyed: false
                disrupted: true
                routed: false
              - role: cargard
                fp: 1.66
                held_back: 0
                roll:
                  purpose: ground combat
                  place: harami/raid/lanus
                  round: 1
                  role: cargard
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
                target: lanus
                checks:
                  - roll:
                      purpose: ground critical check
                      place: harami/raid/lanus
                      round: 1
                      role: cargard
                      count: 0
                      sides: 6
                      faces:
                        - 3
                        - 2
                      forced: ~
                      reason: ""
                    against: lanus
                    blunder: false
                    events: []
                    forced_retreat: false
                change_to:
                  lanus: 0
                dealt_to:
                  lanus: 1
                dealt: 1
                taken: 0.75
                lost: 0.75
                captured_by: {}
                recovered: 0
                destroyed: false
                disrupted: false
                routed: false
            winner: cargard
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
            place: harami/raid/lanus
            round: 1
            role: lanus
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
            place: harami/raid/lanus
            round: 1
            role: lanus
            count: 0
            sides: 6
            faces:
              - 3
              - 6
            forced: ~
            reason: ""
          muster_modifier: 0
          muster_percent: 110
          mustered: 1.66
          intercepted: false
          loot: 0
          demolition: ~
          destroyed: false
        rounding_step: 0.25
        salvage:
          pool: 1.75
          roll:
            purpose: salvage
            place: harami/raid/lanus
            round: 1
            role: ""
            count: 0
            sides: 6
            faces:
              - 6
              - 4
            forced: ~
            reason: ""
          percent: 15
          amount: 0.25
          raider_roll:
            purpose: raid salvage
            place: harami/raid/lanus
            round: 1
            role: lanus
            count: 0
            sides: 6
            faces:
              - 5
              - 3
            forced: ~
            reason: ""
          raider_modifier: 0
          raider_percent: 70
          shares:
            lanus: 0.25
            cargard: 0
        captures: {}
        result: lost
        conqueror: ~
    - kind: battle
      section: Battles
      page: battle-2426
      title: Raid on Ishux
      text: "Ulai Empire raided Ishux, held by Clan Sun Lynx, and beat the force that mustered. The scouts got away with a survey of the system. Losses, counting skill: Ulai Empire 2.37 FP; Clan Sun Lynx 3.69 FP."
      blocks:
        - heading: The approach
        - text: "The raiders needed 9 to slip past air defence and rolled 8 (6+2): they were detected. The muster roll was 6 (3+3), which allows 100% of the raiders' strength. 7.13 FP turned out to meet them."
        - heading: Forces
        - table:
            - - Faction
              - Unit
              - Type
              - Skill
              - FP before
              - FP after
            - - Ulai Empire
              - "22nd Lanurora's World Panzers"
              - armor regiment
              - elite
              - "7.13"
              - "4.76"
            - - Clan Sun Lynx
              - "The garrison's muster"
              - ""
              - ""
              - "7.13"
              - "3.44"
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
              - Ulai Empire
              - "7.13"
              - 9 (4+5)
              - 55%
              - ""
              - "4"
              - "2.75"
              - "0.38"
              - won
            - - "1"
              - ground
              - Clan Sun Lynx
              - "7.13"
              - 8 (4+4)
              - 50%
              - −25%
              - "2.75"
              - "4"
              - "0.31"
              - ""
        - text: "A side deals its share of the FP that it commits, changed by both sides' critical events and rounded to the nearest 0.25. Damage control recovers a part of each surviving unit's loss, rounded before skill."
        - heading: How it went
        - text: "On the ground, Ulai Empire deals 4 FP and Clan Sun Lynx deals 2.75 FP. The critical check for Ulai Empire is 10 (5+5), for 2 events. On 3 (1+2), a stout defence turns aside 15% of the damage. On 2 (1+1), a stout defence turns aside 10% of the damage. The critical check for Clan Sun Lynx is 4 (1+3), and nothing comes of it."
        - heading: Salvage
        - text: "6.75 FP of wreckage lay on the field. A roll of 9 (6+3), at +5 for a raid, saves 14% of it, which rounds to 1 RP. The raiders rolled 7 (1+6), at +2 for their success, to carry off 80%. Ulai Empire gets 0.75 RP. Clan Sun Lynx gets 0.25 RP."
      place: "2426"
      factions:
        - ulai
        - lynx
      data:
        action: raid
        world: Ishux
        owner: lynx
        resumed: false
        forces:
          - factions:
              - ulai
            attacking: true
            units:
              - faction: ulai
                name: "22nd Lanurora's World Panzers"
                type: armor regiment
                skill: elite
                before: 7.13
                after: 4.76
            lost: 2.37
            result: won
          - factions:
              - lynx
            attacking: false
            units: []
            lost: 3.69
            result: ~
        exchanges:
          - round: 1
            arena: ground
            volleys:
              - role: ulai
                fp: 7.13
                held_back: 0
                roll:
                  purpose: ground combat
                  place: ishux/raid/ulai
                  round: 1
                  role: ulai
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
                target: lynx
                checks:
                  - roll:
                      purpose: ground critical check
                      place: ishux/raid/ulai
                      round: 1
                      role: ulai
                      count: 0
                      sides: 6
                      faces:
                        - 5
                        - 5
                      forced: ~
                      reason: ""
                    against: lynx
                    blunder: false
                    events:
                      - roll:
                          purpose: ground critical event
                          place: ishux/raid/ulai
                          round: 1
                          role: ulai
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
                          place: ishux/raid/ulai
                          round: 1
                          role: ulai
                          count: 1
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
                    forced_retreat: false
                change_to:
                  lynx: 0
                dealt_to:
                  lynx: 4
                dealt: 4
                taken: 2.75
                lost: 2.75
                captured_by: {}
                recovered: 0.38
                destroyed: false
                disrupted: false
                routed: false
              - role: lynx
                fp: 7.13
                held_back: 0
                roll:
                  purpose: ground combat
                  place: ishux/raid/ulai
                  round: 1
                  role: lynx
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
                target: ulai
                checks:
                  - roll:
                      purpose: ground critical check
                      place: ishux/raid/ulai
                      round: 1
                      role: lynx
                      count: 0
                      sides: 6
                      faces:
                        - 1
                        - 3
                      forced: ~
                      reason: ""
                    against: ulai
                    blunder: false
                    events: []
                    forced_retreat: false
                change_to:
                  ulai: -25
                dealt_to:
                  ulai: 2.75
                dealt: 2.75
                taken: 4
                lost: 4
                captured_by: {}
                recovered: 0.31
                destroyed: false
                disrupted: false
                routed: false
            winner: ulai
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
            place: ishux/raid/ulai
            round: 1
            role: ulai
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
            place: ishux/raid/ulai
            round: 1
            role: ulai
            count: 0
            sides: 6
            faces:
              - 3
              - 3
            forced: ~
            reason: ""
          muster_modifier: 0
          muster_percent: 100
          mustered: 7.13
          intercepted: false
          loot: 0
          demolition: ~
          destroyed: false
        rounding_step: 0.25
        salvage:
          pool: 6.75
          roll:
            purpose: salvage
            place: ishux/raid/ulai
            round: 1
            role: ""
            count: 0
            sides: 6
            faces:
              - 6
              - 3
            forced: ~
            reason: ""
          percent: 14
          amount: 1
          raider_roll:
            purpose: raid salvage
            place: ishux/raid/ulai
            round: 1
            role: ulai
            count: 0
            sides: 6
            faces:
              - 1
              - 6
            forced: ~
            reason: ""
          raider_modifier: 2
          raider_percent: 80
          shares:
            ulai: 0.75
            lynx: 0.25
        captures: {}
        result: won
        conqueror: ~
    - kind: battle
      section: Battles
      page: battle-2425
      title: Raid on Ulai
      text: "Clan Sun Lynx raided Ulai, held by Ulai Empire, and the raid was beaten off. Losses, counting skill: Clan Sun Lynx 3.93 FP; Ulai Empire 3.5 FP."
      blocks:
        - heading: The approach
        - text: "The raiders needed 9 to slip past air defence and rolled 9 (6+3): they came in unseen. The muster roll was 12 (6+6), which allows 150% of the raiders' strength. 14.49 FP turned out to meet them."
        - heading: Forces
        - table:
            - - Faction
              - Unit
              - Type
              - Skill
              - FP before
              - FP after
            - - Clan Sun Lynx
              - 17th Port Toris Striker Cluster
              - striker cluster
              - veteran
              - "9.66"
              - "5.73"
            - - Ulai Empire
              - "The garrison's muster"
              - ""
              - ""
              - "14.49"
              - "10.99"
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
              - Clan Sun Lynx
              - "9.66"
              - 7 (2+5)
              - 40%
              - ""
              - "3.75"
              - "4.25"
              - "0.32"
              - ""
            - - "1"
              - ground
              - Ulai Empire
              - "14.49"
              - 6 (1+5)
              - 30%
              - ""
              - "4.25"
              - "3.75"
              - "0.25"
              - won
        - text: "A side deals its share of the FP that it commits, changed by both sides' critical events and rounded to the nearest 0.25. Damage control recovers a part of each surviving unit's loss, rounded before skill."
        - heading: How it went
        - text: "On the ground, Clan Sun Lynx deals 3.75 FP and Ulai Empire deals 4.25 FP."
        - heading: Salvage
        - text: "8 FP of wreckage lay on the field. A roll of 5 (1+4), at +5 for a raid, saves 10% of it, which rounds to 0.75 RP. The raiders rolled 9 (4+5) to carry off 80%. Clan Sun Lynx gets 0.5 RP. Ulai Empire gets 0.25 RP."
      place: "2425"
      factions:
        - lynx
        - ulai
      data:
        action: raid
        world: Ulai
        owner: ulai
        resumed: false
        forces:
          - factions:
              - lynx
            attacking: true
            units:
              - faction: lynx
                name: 17th Port Toris Striker Cluster
                type: striker cluster
                skill: veteran
                before: 9.66
                after: 5.73
            lost: 3.93
            result: lost
          - factions:
              - ulai
            attacking: false
            units: []
            lost: 3.5
            result: ~
        exchanges:
          - round: 1
            arena: ground
            volleys:
              - role: lynx
                fp: 9.66
                held_back: 0
                roll:
                  purpose: ground combat
                  place: ulai/raid/lynx
                  round: 1
                  role: lynx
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
                target: ulai
                checks: []
                change_to:
                  ulai: 0
                dealt_to:
                  ulai: 3.75
                dealt: 3.75
                taken: 4.25
                lost: 4.25
                captured_by: {}
                recovered: 0.32
                destroyed: false
                disrupted: false
                routed: false
              - role: ulai
                fp: 14.49
                held_back: 0
                roll:
                  purpose: ground combat
                  place: ulai/raid/lynx
                  round: 1
                  role: ulai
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
                target: lynx
                checks: []
                change_to:
                  lynx: 0
                dealt_to:
                  lynx: 4.25
                dealt: 4.25
                taken: 3.75
                lost: 3.75
                captured_by: {}
                recovered: 0.25
                destroyed: false
                disrupted: false
                routed: false
            winner: ulai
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
            place: ulai/raid/lynx
            round: 1
            role: lynx
            count: 0
            sides: 6
            faces:
              - 6
              - 3
            forced: ~
            reason: ""
          transit_from: 9
          detected: false
          muster:
            purpose: raid muster
            place: ulai/raid/lynx
            round: 1
            role: lynx
            count: 0
            sides: 6
            faces:
              - 6
              - 6
            forced: ~
            reason: ""
          muster_modifier: 0
          muster_percent: 150
          mustered: 14.49
          intercepted: false
          loot: 0
          demolition: ~
          destroyed: false
        rounding_step: 0.25
        salvage:
          pool: 8
          roll:
            purpose: salvage
            place: ulai/raid/lynx
            round: 1
            role: ""
            count: 0
            sides: 6
            faces:
              - 1
              - 4
            forced: ~
            reason: ""
          percent: 10
          amount: 0.75
          raider_roll:
            purpose: raid salvage
            place: ulai/raid/lynx
            round: 1
            role: lynx
            count: 0
            sides: 6
            faces:
              - 4
              - 5
            forced: ~
            reason: ""
          raider_modifier: 0
          raider_percent: 80
          shares:
            lynx: 0.5
            ulai: 0.25
        captures: {}
        result: lost
        conqueror: ~
    - kind: status_changed
      section: Realms
      text: Hex 2824 (Galgard and Sarux) is no longer contested.
      place: "2824"
      factions:
        - cargard
      data:
        status: contested
        begins: false
        worlds:
          - Galgard
          - Sarux
  rolls:
    - purpose: ground combat
      place: balora
      round: 1
      role: lanus
      faces:
        - 6
        - 6
    - purpose: ground combat
      place: balora
      round: 1
      role: lynx
      faces:
        - 1
        - 1
    - purpose: ground combat
      place: borford/raid/cargard
      round: 1
      role: cargard
      faces:
        - 1
        - 3
    - purpose: ground combat
      place: borford/raid/cargard
      round: 1
      role: lanus
      faces:
        - 3
        - 1
    - purpose: ground combat
      place: galgard
      round: 1
      role: cargard
      faces:
        - 6
        - 6
    - purpose: ground combat
      place: galgard
      round: 1
      role: lanus
      faces:
        - 4
        - 4
    - purpose: ground combat
      place: harami/raid/lanus
      round: 1
      role: cargard
      faces:
        - 6
        - 5
    - purpose: ground combat
      place: harami/raid/lanus
      round: 1
      role: lanus
      faces:
        - 5
        - 3
    - purpose: ground combat
      place: ishux/raid/ulai
      round: 1
      role: lynx
      faces:
        - 4
        - 4
    - purpose: ground combat
      place: ishux/raid/ulai
      round: 1
      role: ulai
      faces:
        - 4
        - 5
    - purpose: ground combat
      place: sarux
      round: 1
      role: cargard
      faces:
        - 4
        - 6
    - purpose: ground combat
      place: sarux
      round: 1
      role: lanus
      faces:
        - 2
        - 4
    - purpose: ground combat
      place: ulai/raid/lynx
      round: 1
      role: lynx
      faces:
        - 2
        - 5
    - purpose: ground combat
      place: ulai/raid/lynx
      round: 1
      role: ulai
      faces:
        - 1
        - 5
    - purpose: ground critical check
      place: balora
      round: 1
      role: lanus
      faces:
        - 6
        - 5
    - purpose: ground critical check
      place: balora
      round: 1
      role: lanus
      count: 1
      faces:
        - 2
        - 3
    - purpose: ground critical check
      place: galgard
      round: 1
      role: cargard
      faces:
        - 6
        - 2
    - purpose: ground critical check
      place: galgard
      round: 1
      role: lanus
      faces:
        - 2
        - 1
    - purpose: ground critical check
      place: harami/raid/lanus
      round: 1
      role: cargard
      faces:
        - 3
        - 2
    - purpose: ground critical check
      place: harami/raid/lanus
      round: 1
      role: lanus
      faces:
        - 3
        - 2
    - purpose: ground critical check
      place: ishux/raid/ulai
      round: 1
      role: lynx
      faces:
        - 1
        - 3
    - purpose: ground critical check
      place: ishux/raid/ulai
      round: 1
      role: ulai
      faces:
        - 5
        - 5
    - purpose: ground critical check
      place: sarux
      round: 1
      role: cargard
      faces:
        - 3
        - 2
    - purpose: ground critical event
      place: balora
      round: 1
      role: lanus
      faces:
        - 5
        - 5
    - purpose: ground critical event
      place: balora
      round: 1
      role: lanus
      count: 1
      faces:
        - 4
        - 6
    - purpose: ground critical event
      place: galgard
      round: 1
      role: cargard
      faces:
        - 3
        - 1
    - purpose: ground critical event
      place: ishux/raid/ulai
      round: 1
      role: ulai
      faces:
        - 1
        - 2
    - purpose: ground critical event
      place: ishux/raid/ulai
      round: 1
      role: ulai
      count: 1
      faces:
        - 1
        - 1
    - purpose: raid muster
      place: borford/raid/cargard
      round: 1
      role: cargard
      faces:
        - 6
        - 6
    - purpose: raid muster
      place: harami/raid/lanus
      round: 1
      role: lanus
      faces:
        - 3
        - 6
    - purpose: raid muster
      place: ishux/raid/ulai
      round: 1
      role: ulai
      faces:
        - 3
        - 3
    - purpose: raid muster
      place: ulai/raid/lynx
      round: 1
      role: lynx
      faces:
        - 6
        - 6
    - purpose: raid salvage
      place: borford/raid/cargard
      round: 1
      role: cargard
      faces:
        - 3
        - 4
    - purpose: raid salvage
      place: harami/raid/lanus
      round: 1
      role: lanus
      faces:
        - 5
        - 3
    - purpose: raid salvage
      place: ishux/raid/ulai
      round: 1
      role: ulai
      faces:
        - 1
        - 6
    - purpose: raid salvage
      place: ulai/raid/lynx
      round: 1
      role: lynx
      faces:
        - 4
        - 5
    - purpose: raid transit
      place: borford/raid/cargard
      round: 1
      role: cargard
      faces:
        - 3
        - 4
    - purpose: raid transit
      place: harami/raid/lanus
      round: 1
      role: lanus
      faces:
        - 5
        - 4
    - purpose: raid transit
      place: ishux/raid/ulai
      round: 1
      role: ulai
      faces:
        - 6
        - 2
    - purpose: raid transit
      place: ulai/raid/lynx
      round: 1
      role: lynx
      faces:
        - 6
        - 3
    - purpose: salvage
      place: balora
      round: 2
      faces:
        - 5
        - 2
    - purpose: salvage
      place: borford/raid/cargard
      round: 1
      faces:
        - 4
        - 6
    - purpose: salvage
      place: galgard
      round: 2
      faces:
        - 6
        - 6
    - purpose: salvage
      place: harami/raid/lanus
      round: 1
      faces:
        - 6
        - 4
    - purpose: salvage
      place: ishux/raid/ulai
      round: 1
      faces:
        - 6
        - 3
    - purpose: salvage
      place: sarux
      round: 1
      faces:
        - 5
        - 6
    - purpose: salvage
      place: ulai/raid/lynx
      round: 1
      faces:
        - 1
        - 4
