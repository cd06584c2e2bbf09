turn: 2
opened: "2026-12-25T11:25:26Z"
deadline: "2027-01-08T23:59:00Z"
commitments:
  open: 7fc642748221e0d47ed07f62a32f15b2fff59e5f92505e4f30335ca1b3e2aa0b
  covert: e22528fbfcffc01eacd3e85491f78078a66c175160e901220b3deb22471a5248
result:
  resolved: "2026-12-25T11:25:28Z"
  engine: 0.1.0+20b1885aacf9
  open_seed: 3e63901e55b9691c71ddedad2469532aa01b4f7f3db6258b684703c65b8f3a13
  orders:
    cargard:
      - file: 0-bot-20261225-112527-777816.yaml
        sha256: 32b06b5cb95a9cf75451466949cf69c0a927342bffb985f4a5a9e385f4513d73
        counted: true
    lanus:
      - file: 0-bot-20261225-112527-783045.yaml
        sha256: 1777184e96e05fd24c401831e0024a391fc8adf93de74e7932a0a6ff31b1d9a4
        counted: true
    lynx:
      - file: 0-bot-20261225-112527-788751.yaml
        sha256: 993dabefec19939b415887dcc25712ceae90e2fe0a1509b820b8f41cd5ee7f5b
        counted: true
    ulai:
      - file: 0-bot-20261225-112527-792433.yaml
        sha256: 4226ed9aa505e25fb6fe9ba32089011c0d699a404344cc73ce356a2170b645b1
        counted: true
  changes:
    - site: delimessa
      name: Delimessa
      cell: "2127"
      after: ulai
    - site: winito
      name: Winito
      cell: "2424"
      before: ulai
      after: cargard
    - site: faladheim
      name: Faladheim
      cell: "2428"
      after: lynx
  standings:
    cargard:
      Worlds: 47
      Hexes: 26
      Income: 11
      Factories: 2
      Shipyards: 1
    lanus:
      Worlds: 24
      Hexes: 14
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
      text: Ulai Empire takes the independent control world Delimessa (2127).
      place: "2127"
      factions:
        - ulai
      data:
        world: Delimessa
        status: control world
        victor: ulai
        loser: ~
        improvements: []
    - kind: world_taken
      section: Conquests
      text: Clan Sun Lynx takes the independent control world Faladheim (2428).
      place: "2428"
      factions:
        - lynx
      data:
        world: Faladheim
        status: control world
        victor: lynx
        loser: ~
        improvements: []
    - kind: world_taken
      section: Conquests
      text: Cargard Dominion takes the control world Winito (2424) from Ulai Empire.
      place: "2424"
      factions:
        - cargard
        - ulai
      data:
        world: Winito
        status: control world
        victor: cargard
        loser: ulai
        improvements: []
    - kind: battle
      section: Battles
      page: battle-2127
      title: Invasion of Delimessa
      text: "Ulai Empire took Delimessa, which no one held, without a shot fired."
      blocks:
        - heading: How it went
        - text: The troops of Ulai Empire land.
        - heading: Outcome
        - text: Delimessa now belongs to Ulai Empire.
      place: "2127"
      factions:
        - ulai
      data:
        action: invasion
        world: Delimessa
        owner: ~
        resumed: false
        forces:
          - factions:
              - ulai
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
              - ulai
            name: ""
            roll: ~
            modifier: 0
            fp: ~
            escort_fp: ~
            why: ~
        ground_battles: 0
        battles_needed: 3
        raid: ~
        rounding_step: 0.25
        salvage: ~
        captures: {}
        result: unopposed
        conqueror: ulai
    - kind: battle
      section: Battles
      page: battle-2428
      title: Invasion of Faladheim
      text: "Clan Sun Lynx took Faladheim, which no one held, without a shot fired."
      blocks:
        - heading: How it went
        - text: The troops of Clan Sun Lynx land.
        - heading: Outcome
        - text: Faladheim now belongs to Clan Sun Lynx.
      place: "2428"
      factions:
        - lynx
      data:
        action: invasion
        world: Faladheim
        owner: ~
        resumed: false
        forces:
          - factions:
              - lynx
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
              - lynx
            name: ""
            roll: ~
            modifier: 0
            fp: ~
            escort_fp: ~
            why: ~
        ground_battles: 0
        battles_needed: 3
        raid: ~
        rounding_step: 0.25
        salvage: ~
        captures: {}
        result: unopposed
        conqueror: lynx
    - kind: battle
      section: Battles
      page: battle-2729
      title: Invasion of Ranion
      text: "Lanus Empire came to invade Ranion, held by Clan Sun Lynx, but could not get past the space forces guarding it. Losses, counting skill: Lanus Empire 5.45 FP; Clan Sun Lynx 3.37 FP."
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
              - 16th Valon Flotilla
              - jumpship flotilla
              - veteran
              - "5.45"
              - destroyed
            - - Clan Sun Lynx
              - Memory of Branis Prime
              - destroyer
              - veteran
              - "24.9"
              - "21.53"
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
              - space
              - Lanus Empire
              - "5.45"
              - 6 (1+5)
              - 30%
              - ""
              - "1.75"
              - "2.5"
              - "0.31"
              - ""
            - - "1"
              - space
              - Clan Sun Lynx
              - "24.9"
              - 2 (1+1)
              - 10%
              - ""
              - "2.5"
              - "1.75"
              - "0.31"
              - won
            - - "2"
              - space
              - Lanus Empire
              - "3.26"
              - 12 (6+6)
              - 70%
              - ""
              - "2.25"
              - "3.26"
              - ""
              - wiped out
            - - "2"
              - space
              - Clan Sun Lynx
              - "23.46"
              - 6 (2+4) −1 = 5
              - 25%
              - ""
              - "5.75"
              - "2.25"
              - "0.32"
              - won
        - text: "A side deals its share of the FP that it commits, changed by both sides' critical events and rounded to the nearest 0.25. Damage control recovers a part of each surviving unit's loss, rounded before skill."
        - heading: How it went
        - text: "Round 1. The space forces of Clan Sun Lynx bar the way to the surface. In space, Lanus Empire deals 1.75 FP and Clan Sun Lynx deals 2.5 FP. A blunder by Clan Sun Lynx gives Lanus Empire a critical check of 8 (6+2), for 1 event. On 5 (3+2), the enemy commander falls, leaving Clan Sun Lynx at −1 on later rolls. Memory of Branis Prime rolls 10 (6+4) for survival, so any escorts are hit before its hull. That leaves 20.63 FP of ship and 2.53 FP of escorts, before damage control."
        - text: "Round 2. In space, Lanus Empire deals 2.25 FP and Clan Sun Lynx deals 5.75 FP. The critical check for Lanus Empire is 4 (1+3), and nothing comes of it. The space force of Lanus Empire is wiped out. Memory of Branis Prime rolls 6 (3+3) for survival, so any escorts are hit before its hull. That leaves 20.63 FP of ship and 0.59 FP of escorts, before damage control."
        - text: "Round 3. The forces of Lanus Empire withdraw, unable to get past the interdiction."
        - heading: Salvage
        - text: "9.76 FP of wreckage lay on the field. A roll of 11 (5+6), at +15 for an invasion, saves 26% of it, which rounds to 2.5 RP. Clan Sun Lynx gets 2.5 RP."
        - heading: Outcome
        - text: Ranion stays with Clan Sun Lynx.
      place: "2729"
      factions:
        - lanus
        - lynx
      data:
        action: invasion
        world: Ranion
        owner: lynx
        resumed: false
        forces:
          - factions:
              - lanus
            attacking: true
            units:
              - faction: lanus
                name: 16th Valon Flotilla
                type: jumpship flotilla
                skill: veteran
                before: 5.45
                after: 0
            lost: 5.45
            result: lost
          - factions:
              - lynx
            attacking: false
            units:
              - faction: lynx
                name: Memory of Branis Prime
                type: destroyer
                skill: veteran
                before: 24.9
                after: 21.53
            lost: 3.37
            result: ~
        exchanges:
          - round: 1
            arena: space
            volleys:
              - role: lanus
                fp: 5.45
                held_back: 0
                roll:
                  purpose: space combat
                  place: ranion
                  round: 1
                  role: lanus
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
                checks:
                  - roll:
                      purpose: space critical check
                      place: ranion
                      round: 1
                      role: lanus
                      count: 0
                      sides: 6
                      faces:
                        - 6
                        - 2
                      forced: ~
                      reason: ""
                    against: lynx
                    blunder: true
                    events:
                      - roll:
                          purpose: space critical event
                          place: ranion
                          round: 1
                          role: lanus
                          count: 0
                          sides: 6
                          faces:
                            - 3
                            - 2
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
                  lynx: 0
                dealt_to:
                  lynx: 1.75
                dealt: 1.75
                taken: 2.5
                lost: 2.5
                captured_by: {}
                recovered: 0.31
                destroyed: false
                disrupted: false
                routed: false
              - role: lynx
                fp: 24.9
                held_back: 0
                roll:
                  purpose: space combat
                  place: ranion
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
                  lanus: 0
                dealt_to:
                  lanus: 2.5
                dealt: 2.5
                taken: 1.75
                lost: 1.75
                captured_by: {}
                recovered: 0.31
                destroyed: false
                disrupted: false
                routed: false
            winner: lynx
            tied: false
          - round: 2
            arena: space
            volleys:
              - role: lanus
                fp: 3.26
                held_back: 0
                roll:
                  purpose: space combat
                  place: ranion
                  round: 2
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
                      purpose: space critical check
                      place: ranion
                      round: 2
                      role: lanus
                      count: 0
                      sides: 6
                      faces:
                        - 1
                        - 3
                      forced: ~
                      reason: ""
                    against: lynx
                    blunder: false
                    events: []
                    forced_retreat: false
                change_to:
                  lynx: 0
                dealt_to:
                  lynx: 2.25
                dealt: 2.25
                taken: 5.75
                lost: 3.26
                captured_by: {}
                recovered: 0
                destroyed: true
                disrupted: false
                routed: false
              - role: lynx
                fp: 23.46
                held_back: 0
                roll:
                  purpose: space combat
                  place: ranion
                  round: 2
                  role: lynx
                  count: 0
                  sides: 6
                  faces:
                    - 2
                    - 4
                  forced: ~
                  reason: ""
                modifier: -1
                total: 5
                percent: 25
                target: lanus
                checks: []
                change_to:
                  lanus: 0
                dealt_to:
                  lanus: 5.75
                dealt: 5.75
                taken: 2.25
                lost: 2.25
                captured_by: {}
                recovered: 0.32
                destroyed: false
                disrupted: false
                routed: false
            winner: lynx
            tied: false
        notes:
          - round: 1
            after: 0
            what: interdicts
            factions:
              - lynx
            name: ""
            roll: ~
            modifier: 0
            fp: ~
            escort_fp: ~
            why: ~
          - round: 1
            after: 1
            what: hull screened
            factions:
              - lynx
            name: Memory of Branis Prime
            roll:
              purpose: warship survival
              place: ranion
              round: 1
              role: lynx
              count: 0
              sides: 6
              faces:
                - 6
                - 4
              forced: ~
              reason: ""
            modifier: 0
            fp: 20.63
            escort_fp: 2.53
            why: ~
          - round: 2
            after: 2
            what: hull screened
            factions:
              - lynx
            name: Memory of Branis Prime
            roll:
              purpose: warship survival
              place: ranion
              round: 2
              role: lynx
              count: 0
              sides: 6
              faces:
                - 3
                - 3
              forced: ~
              reason: ""
            modifier: 0
            fp: 20.63
            escort_fp: 0.59
            why: ~
          - round: 3
            after: 2
            what: withdraws
            factions:
              - lanus
            name: ""
            roll: ~
            modifier: 0
            fp: ~
            escort_fp: ~
            why: barred
        ground_battles: 0
        battles_needed: 3
        raid: ~
        rounding_step: 0.25
        salvage:
          pool: 9.76
          roll:
            purpose: salvage
            place: ranion
            round: 3
            role: ""
            count: 0
            sides: 6
            faces:
              - 5
              - 6
            forced: ~
            reason: ""
          percent: 26
          amount: 2.5
          raider_roll: ~
          raider_modifier: 0
          raider_percent: 0
          shares:
            lynx: 2.5
        captures: {}
        result: lost
        conqueror: ~
    - kind: battle
      section: Battles
      page: battle-2424
      title: Invasion of Winito
      text: Cargard Dominion took Winito from Ulai Empire without a shot fired.
      blocks:
        - heading: How it went
        - text: The troops of Cargard Dominion land.
        - heading: Outcome
        - text: Winito now belongs to Cargard Dominion.
      place: "2424"
      factions:
        - cargard
        - ulai
      data:
        action: invasion
        world: Winito
        owner: ulai
        resumed: false
        forces:
          - factions:
              - cargard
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
              - cargard
            name: ""
            roll: ~
            modifier: 0
            fp: ~
            escort_fp: ~
            why: ~
        ground_battles: 0
        battles_needed: 3
        raid: ~
        rounding_step: 0.25
        salvage: ~
        captures: {}
        result: unopposed
        conqueror: cargard
    - kind: battle
      section: Battles
      page: battle-2729-2
      title: Raid on Balora
      text: "Clan Sun Lynx raided Balora, held by Lanus Empire, and met no resistance. The raiders carried off 0.25 RP."
      blocks:
        - heading: The approach
        - text: "The raiders needed 9 to slip past air defence and rolled 5 (1+4): they were detected. The muster roll was 9 (6+3), which allows 110% of the raiders' strength. No one turned out."
      place: "2729"
      factions:
        - lynx
        - lanus
      data:
        action: raid
        world: Balora
        owner: lanus
        resumed: false
        forces:
          - factions:
              - lynx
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
            place: balora/raid/lynx
            round: 1
            role: lynx
            count: 0
            sides: 6
            faces:
              - 1
              - 4
            forced: ~
            reason: ""
          transit_from: 9
          detected: true
          muster:
            purpose: raid muster
            place: balora/raid/lynx
            round: 1
            role: lynx
            count: 0
            sides: 6
            faces:
              - 6
              - 3
            forced: ~
            reason: ""
          muster_modifier: 0
          muster_percent: 110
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
    - kind: battle
      section: Battles
      page: battle-2726
      title: Raid on Borford
      text: "Cargard Dominion raided Borford, held by Lanus Empire, and beat the force that mustered. The raiders carried off 0.25 RP. Losses, counting skill: Cargard Dominion 1 FP; Lanus Empire 2.19 FP."
      blocks:
        - heading: The approach
        - text: "The raiders needed 9 to slip past air defence and rolled 6 (3+3): they were detected. The muster roll was 3 (1+2), which allows 75% of the raiders' strength. 3.44 FP turned out to meet them."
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
              - "6.25"
              - "5.25"
            - - Lanus Empire
              - "The garrison's muster"
              - ""
              - ""
              - "3.44"
              - "1.25"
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
              - "6.25"
              - 7 (5+2)
              - 40%
              - ""
              - "2.5"
              - "1"
              - ""
              - won
            - - "1"
              - ground
              - Lanus Empire
              - "3.44"
              - 6 (5+1)
              - 30%
              - ""
              - "1"
              - "2.5"
              - "0.31"
              - ""
        - text: "A side deals its share of the FP that it commits, changed by both sides' critical events and rounded to the nearest 0.25. Damage control recovers a part of each surviving unit's loss, rounded before skill."
        - heading: How it went
        - text: "On the ground, Cargard Dominion deals 2.5 FP and Lanus Empire deals 1 FP."
        - heading: Salvage
        - text: "3.5 FP of wreckage lay on the field. A roll of 9 (6+3), at +5 for a raid, saves 14% of it, which rounds to 0.5 RP. The raiders rolled 8 (3+5), at +2 for their success, to carry off 90%. Cargard Dominion gets 0.5 RP."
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
                before: 6.25
                after: 5.25
            lost: 1
            result: won
          - factions:
              - lanus
            attacking: false
            units: []
            lost: 2.19
            result: ~
        exchanges:
          - round: 1
            arena: ground
            volleys:
              - role: cargard
                fp: 6.25
                held_back: 0
                roll:
                  purpose: ground combat
                  place: borford/raid/cargard
                  round: 1
                  role: cargard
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
                target: lanus
                checks: []
                change_to:
                  lanus: 0
                dealt_to:
                  lanus: 2.5
                dealt: 2.5
                taken: 1
                lost: 1
                captured_by: {}
                recovered: 0
                destroyed: false
                disrupted: false
                routed: false
              - role: lanus
                fp: 3.44
                held_back: 0
                roll:
                  purpose: ground combat
                  place: borford/raid/cargard
                  round: 1
                  role: lanus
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
                target: cargard
                checks: []
                change_to:
                  cargard: 0
                dealt_to:
                  cargard: 1
                dealt: 1
                taken: 2.5
                lost: 2.5
                captured_by: {}
                recovered: 0.31
                destroyed: false
                disrupted: false
                routed: false
            winner: cargard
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
            place: borford/raid/cargard
            round: 1
            role: cargard
            count: 0
            sides: 6
            faces:
              - 3
              - 3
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
              - 1
              - 2
            forced: ~
            reason: ""
          muster_modifier: 0
          muster_percent: 75
          mustered: 3.44
          intercepted: false
          loot: 0.25
          demolition: ~
          destroyed: false
        rounding_step: 0.25
        salvage:
          pool: 3.5
          roll:
            purpose: salvage
            place: borford/raid/cargard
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
          amount: 0.5
          raider_roll:
            purpose: raid salvage
            place: borford/raid/cargard
            round: 1
            role: cargard
            count: 0
            sides: 6
            faces:
              - 3
              - 5
            forced: ~
            reason: ""
          raider_modifier: 2
          raider_percent: 90
          shares:
            cargard: 0.5
            lanus: 0
        captures: {}
        result: won
        conqueror: ~
    - kind: battle
      section: Battles
      page: battle-2824
      title: Raid on Galgard
      text: "Lanus Empire raided Galgard, held by Cargard Dominion, and the raid was beaten off. Losses, counting skill: Lanus Empire 0.8 FP; Cargard Dominion 0.76 FP."
      blocks:
        - heading: The approach
        - text: "The raiders needed 9 to slip past air defence and rolled 5 (3+2): they were detected. The muster roll was 5 (4+1), which allows 90% of the raiders' strength. 1.9 FP turned out to meet them. Space forces that caught them on the way down count toward that, and fight in the same exchange as any troops."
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
              - "2.11"
              - "1.31"
            - - Cargard Dominion
              - "The garrison's muster"
              - ""
              - ""
              - "1.9"
              - "1.14"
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
              - Lanus Empire
              - "2.11"
              - 6 (2+4)
              - 30%
              - ""
              - "0.75"
              - "1"
              - "0.2"
              - ""
            - - "1"
              - raid
              - Cargard Dominion
              - "1.9"
              - 8 (3+5)
              - 50%
              - ""
              - "1"
              - "0.75"
              - ""
              - won
        - text: "A side deals its share of the FP that it commits, changed by both sides' critical events and rounded to the nearest 0.25. Damage control recovers a part of each surviving unit's loss, rounded before skill."
        - heading: How it went
        - text: "In a running fight from orbit to the surface, Lanus Empire deals 0.75 FP and Cargard Dominion deals 1 FP. The critical check for Cargard Dominion is 5 (3+2), and nothing comes of it."
        - heading: Salvage
        - text: "1.75 FP of wreckage lay on the field. A roll of 6 (5+1), at +5 for a raid, saves 11% of it, which rounds to 0.25 RP. The raiders rolled 7 (6+1) to carry off 60%. Lanus Empire gets 0.25 RP."
      place: "2824"
      factions:
        - lanus
        - cargard
      data:
        action: raid
        world: Galgard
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
                before: 2.11
                after: 1.31
            lost: 0.8
            result: lost
          - factions:
              - cargard
            attacking: false
            units: []
            lost: 0.76
            result: ~
        exchanges:
          - round: 1
            arena: ground
            volleys:
              - role: lanus
                fp: 2.11
                held_back: 0
                roll:
                  purpose: ground combat
                  place: galgard/raid/lanus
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
                  cargard: 0.75
                dealt: 0.75
                taken: 1
                lost: 1
                captured_by: {}
                recovered: 0.2
                destroyed: false
                disrupted: false
                routed: false
              - role: cargard
                fp: 1.9
                held_back: 0
                roll:
                  purpose: ground combat
                  place: galgard/raid/lanus
                  round: 1
                  role: cargard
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
                target: lanus
                checks:
                  - roll:
                      purpose: ground critical check
                      place: galgard/raid/lanus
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
          objective: resources
          facility: ~
          entry: open
          transit:
            purpose: raid transit
            place: galgard/raid/lanus
            round: 1
            role: lanus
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
            place: galgard/raid/lanus
            round: 1
            role: lanus
            count: 0
            sides: 6
            faces:
              - 4
              - 1
            forced: ~
            reason: ""
          muster_modifier: 0
          muster_percent: 90
          mustered: 1.9
          intercepted: true
          loot: 0
          demolition: ~
          destroyed: false
        rounding_step: 0.25
        salvage:
          pool: 1.75
          roll:
            purpose: salvage
            place: galgard/raid/lanus
            round: 1
            role: ""
            count: 0
            sides: 6
            faces:
              - 5
              - 1
            forced: ~
            reason: ""
          percent: 11
          amount: 0.25
          raider_roll:
            purpose: raid salvage
            place: galgard/raid/lanus
            round: 1
            role: lanus
            count: 0
            sides: 6
            faces:
              - 6
              - 1
            forced: ~
            reason: ""
          raider_modifier: 0
          raider_percent: 60
          shares:
            lanus: 0.25
            cargard: 0
        captures: {}
        result: lost
        conqueror: ~
    - kind: battle
      section: Battles
      page: battle-2424-2
      title: Raid on Karito
      text: "Ulai Empire raided Karito, held by Cargard Dominion, and the raid was beaten off. Losses, counting skill: Ulai Empire 7.06 FP; Cargard Dominion 2.51 FP."
      blocks:
        - heading: The approach
        - text: "The raiders needed 9 to slip past air defence and rolled 2 (1+1): they were detected. The muster roll was 11 (5+6), which allows 135% of the raiders' strength. 13.5 FP turned out to meet them. Space forces that caught them on the way down count toward that, and fight in the same exchange as any troops."
        - heading: Forces
        - table:
            - - Faction
              - Unit
              - Type
              - Skill
              - FP before
              - FP after
            - - Ulai Empire
              - "15th Lanurora's World Regulars"
              - medium mech regiment
              - veteran
              - "10"
              - "2.94"
            - - Cargard Dominion
              - "The garrison's muster"
              - ""
              - ""
              - "13.5"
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
              - raid
              - Ulai Empire
              - "10"
              - 5 (1+4)
              - 25%
              - ""
              - "2.5"
              - "8"
              - "0.94"
              - disrupted
            - - "1"
              - raid
              - Cargard Dominion
              - "13.5"
              - 10 (4+6)
              - 60%
              - ""
              - "8"
              - "2.5"
              - ""
              - won
        - text: "A side deals its share of the FP that it commits, changed by both sides' critical events and rounded to the nearest 0.25. Damage control recovers a part of each surviving unit's loss, rounded before skill."
        - heading: How it went
        - text: "In a running fight from orbit to the surface, Ulai Empire deals 2.5 FP and Cargard Dominion deals 8 FP. The critical check for Cargard Dominion is 3 (1+2), and nothing comes of it. The force of Ulai Empire is thrown into disorder."
        - heading: Salvage
        - text: "10.5 FP of wreckage lay on the field. A roll of 2 (1+1), at +5 for a raid, saves 7% of it, which rounds to 0.75 RP. The raiders rolled 9 (4+5) to carry off 80%. Ulai Empire gets 0.5 RP. Cargard Dominion gets 0.25 RP."
      place: "2424"
      factions:
        - ulai
        - cargard
      data:
        action: raid
        world: Karito
        owner: cargard
        resumed: false
        forces:
          - factions:
              - ulai
            attacking: true
            units:
              - faction: ulai
                name: "15th Lanurora's World Regulars"
                type: medium mech regiment
                skill: veteran
                before: 10
                after: 2.94
            lost: 7.06
            result: lost
          - factions:
              - cargard
            attacking: false
            units: []
            lost: 2.51
            result: ~
        exchanges:
          - round: 1
            arena: ground
            volleys:
              - role: ulai
                fp: 10
                held_back: 0
                roll:
                  purpose: ground combat
                  place: karito/raid/ulai
                  round: 1
                  role: ulai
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
                target: cargard
                checks: []
                change_to:
                  cargard: 0
                dealt_to:
                  cargard: 2.5
                dealt: 2.5
                taken: 8
                lost: 8
                captured_by: {}
                recovered: 0.94
                destroyed: false
                disrupted: true
                routed: false
              - role: cargard
                fp: 13.5
                held_back: 0
                roll:
                  purpose: ground combat
                  place: karito/raid/ulai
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
                target: ulai
                checks:
                  - roll:
                      purpose: ground critical check
                      place: karito/raid/ulai
                      round: 1
                      role: cargard
                      count: 0
                      sides: 6
                      faces:
                        - 1
                        - 2
                      forced: ~
                      reason: ""
                    against: ulai
                    blunder: false
                    events: []
                    forced_retreat: false
                change_to:
                  ulai: 0
                dealt_to:
                  ulai: 8
                dealt: 8
                taken: 2.5
                lost: 2.5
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
            place: karito/raid/ulai
            round: 1
            role: ulai
            count: 0
            sides: 6
            faces:
              - 1
              - 1
            forced: ~
            reason: ""
          transit_from: 9
          detected: true
          muster:
            purpose: raid muster
            place: karito/raid/ulai
            round: 1
            role: ulai
            count: 0
            sides: 6
            faces:
              - 5
              - 6
            forced: ~
            reason: ""
          muster_modifier: 0
          muster_percent: 135
          mustered: 13.5
          intercepted: true
          loot: 0
          demolition: ~
          destroyed: false
        rounding_step: 0.25
        salvage:
          pool: 10.5
          roll:
            purpose: salvage
            place: karito/raid/ulai
            round: 1
            role: ""
            count: 0
            sides: 6
            faces:
              - 1
              - 1
            forced: ~
            reason: ""
          percent: 7
          amount: 0.75
          raider_roll:
            purpose: raid salvage
            place: karito/raid/ulai
            round: 1
            role: ulai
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
            ulai: 0.5
            cargard: 0.25
        captures: {}
        result: lost
        conqueror: ~
    - kind: status_changed
      section: Realms
      text: Hex 2424 (Karito and Winito) is no longer contested.
      place: "2424"
      factions:
        - cargard
      data:
        status: contested
        begins: false
        worlds:
          - Karito
          - Winito
  rolls:
    - purpose: ground combat
      place: borford/raid/cargard
      round: 1
      role: cargard
      faces:
        - 5
        - 2
    - purpose: ground combat
      place: borford/raid/cargard
      round: 1
      role: lanus
      faces:
        - 5
        - 1
    - purpose: ground combat
      place: galgard/raid/lanus
      round: 1
      role: cargard
      faces:
        - 3
        - 5
    - purpose: ground combat
      place: galgard/raid/lanus
      round: 1
      role: lanus
      faces:
        - 2
        - 4
    - purpose: ground combat
      place: karito/raid/ulai
      round: 1
      role: cargard
      faces:
        - 4
        - 6
    - purpose: ground combat
      place: karito/raid/ulai
      round: 1
      role: ulai
      faces:
        - 1
        - 4
    - purpose: ground critical check
      place: galgard/raid/lanus
      round: 1
      role: cargard
      faces:
        - 3
        - 2
    - purpose: ground critical check
      place: karito/raid/ulai
      round: 1
      role: cargard
      faces:
        - 1
        - 2
    - purpose: raid muster
      place: balora/raid/lynx
      round: 1
      role: lynx
      faces:
        - 6
        - 3
    - purpose: raid muster
      place: borford/raid/cargard
      round: 1
      role: cargard
      faces:
        - 1
        - 2
    - purpose: raid muster
      place: galgard/raid/lanus
      round: 1
      role: lanus
      faces:
        - 4
        - 1
    - purpose: raid muster
      place: karito/raid/ulai
      round: 1
      role: ulai
      faces:
        - 5
        - 6
    - purpose: raid salvage
      place: borford/raid/cargard
      round: 1
      role: cargard
      faces:
        - 3
        - 5
    - purpose: raid salvage
      place: galgard/raid/lanus
      round: 1
      role: lanus
      faces:
        - 6
        - 1
    - purpose: raid salvage
      place: karito/raid/ulai
      round: 1
      role: ulai
      faces:
        - 4
        - 5
    - purpose: raid transit
      place: balora/raid/lynx
      round: 1
      role: lynx
      faces:
        - 1
        - 4
    - purpose: raid transit
      place: borford/raid/cargard
      round: 1
      role: cargard
      faces:
        - 3
        - 3
    - purpose: raid transit
      place: galgard/raid/lanus
      round: 1
      role: lanus
      faces:
        - 3
        - 2
    - purpose: raid transit
      place: karito/raid/ulai
      round: 1
      role: ulai
      faces:
        - 1
        - 1
    - purpose: salvage
      place: borford/raid/cargard
      round: 1
      faces:
        - 6
        - 3
    - purpose: salvage
      place: galgard/raid/lanus
      round: 1
      faces:
        - 5
        - 1
    - purpose: salvage
      place: karito/raid/ulai
      round: 1
      faces:
        - 1
        - 1
    - purpose: salvage
      place: ranion
      round: 3
      faces:
        - 5
        - 6
    - purpose: space combat
      place: ranion
      round: 1
      role: lanus
      faces:
        - 1
        - 5
    - purpose: space combat
      place: ranion
      round: 1
      role: lynx
      faces:
        - 1
        - 1
    - purpose: space combat
      place: ranion
      round: 2
      role: lanus
      faces:
        - 6
        - 6
    - purpose: space combat
      place: ranion
      round: 2
      role: lynx
      faces:
        - 2
        - 4
    - purpose: space critical check
      place: ranion
      round: 1
      role: lanus
      faces:
        - 6
        - 2
    - purpose: space critical check
      place: ranion
      round: 2
      role: lanus
      faces:
        - 1
        - 3
    - purpose: space critical event
      place: ranion
      round: 1
      role: lanus
      faces:
        - 3
        - 2
    - purpose: warship survival
      place: ranion
      round: 1
      role: lynx
      faces:
        - 6
        - 4
    - purpose: warship survival
      place: ranion
      round: 2
      role: lynx
      faces:
        - 3
        - 3
