turn: 3
opened: "2026-12-25T12:04:49Z"
deadline: "2027-01-08T23:59:00Z"
commitments:
  open: fd12f72502ed4e44b79e6488173f015ccf57509fb6d3f453e6db38ae830a3862
  covert: 0e751434e9fe9171d16f8f932ee5c193906d46cc2cdb5908246b59363dcfc0e7
result:
  resolved: "2026-12-25T12:04:52Z"
  engine: 0.1.0+21149eb56f92
  open_seed: 2854f19ca47e12e9c90e32e0302daf26c4bd135ac8fa06233ce178a920da53ee
  orders:
    carund:
      - file: 0-bot-20261225-120450-965888.yaml
        sha256: 6fd64c0b29693912113b2bdb0863e7261116fb6f45af9330fbd5bac9c94da2d6
        counted: true
    dalessa:
      - file: 0-bot-20261225-120450-973633.yaml
        sha256: 3cd892b4f36ae5af4c15c2eb6e3d3bdf43685c532911f65e25b04d9d774d4e1f
        counted: true
    hornet:
      - file: 0-bot-20261225-120450-981421.yaml
        sha256: 1637d149fb6eb9ee5dd5454c12278ed72e2c9a66e18913ccd4f5b71d59aa4c41
        counted: true
    yorena:
      - file: 0-bot-20261225-120450-989376.yaml
        sha256: a0c36fe9cc084e25fa0aefe72e92349b886888295fa7c39cc7a9484e2b6907d4
        counted: true
  changes:
    - site: alar-iv
      name: Alar IV
      cell: "2327"
      before: carund
      after: hornet
    - site: vorarar
      name: Vorarar
      cell: "2327"
      before: carund
      after: hornet
    - site: helamis-landing
      name: "Helami's Landing"
      cell: "2424"
      before: yorena
      after: carund
    - site: mirford
      name: Mirford
      cell: "2424"
      before: yorena
      after: carund
  standings:
    carund:
      Worlds: 22
      Hexes: 8
      Income: 4.5
      Factories: 1
      Shipyards: 0
    dalessa:
      Worlds: 12
      Hexes: 7
      Income: 3.75
      Factories: 1
      Shipyards: 0
    hornet:
      Worlds: 38
      Hexes: 19
      Income: 8.25
      Factories: 1
      Shipyards: 1
    yorena:
      Worlds: 45
      Hexes: 26
      Income: 10.75
      Factories: 2
      Shipyards: 1
  events:
    - kind: world_taken
      section: Conquests
      text: "Carund Commonwealth takes the control world Helami's Landing (2424) from Yorena Hegemony."
      place: "2424"
      factions:
        - carund
        - yorena
      data:
        world: "Helami's Landing"
        status: control world
        victor: carund
        loser: yorena
        improvements: []
    - kind: members_surrendered
      section: Conquests
      text: "With no greater world of Yorena Hegemony left in hex 2424, the member world Mirford surrenders to Carund Commonwealth."
      place: "2424"
      factions:
        - carund
        - yorena
      data:
        worlds:
          - Mirford
        victor: carund
        loser: yorena
    - kind: world_taken
      section: Conquests
      text: Clan Storm Hornet takes the control world Vorarar (2327) from Carund Commonwealth.
      place: "2327"
      factions:
        - hornet
        - carund
      data:
        world: Vorarar
        status: control world
        victor: hornet
        loser: carund
        improvements: []
    - kind: members_surrendered
      section: Conquests
      text: "With no greater world of Carund Commonwealth left in hex 2327, the member world Alar IV surrenders to Clan Storm Hornet."
      place: "2327"
      factions:
        - hornet
        - carund
      data:
        worlds:
          - Alar IV
        victor: hornet
        loser: carund
    - kind: battle
      section: Battles
      page: battle-2424
      title: "Invasion of Helami's Landing"
      text: "Carund Commonwealth took Helami's Landing from Yorena Hegemony after 1 ground battle. Losses, counting skill: Carund Commonwealth 10.3 FP; Yorena Hegemony 22.75 FP."
      blocks:
        - heading: Forces
        - table:
            - - Faction
              - Unit
              - Type
              - Skill
              - FP before
              - FP after
            - - Carund Commonwealth
              - "Sword of Garito's Landing"
              - destroyer
              - regular
              - "13.34"
              - "7.84"
            - - Carund Commonwealth
              - 14th Halgard Highlanders
              - heavy mech regiment
              - regular
              - "12.25"
              - "9.87"
            - - Carund Commonwealth
              - 19th Palane Prime Ironsides
              - assault mech regiment
              - green
              - "12.2"
              - "9.78"
            - - Yorena Hegemony
              - 21st Morami IV Cuirassiers
              - heavy mech regiment
              - regular
              - "10.25"
              - destroyed
            - - Yorena Hegemony
              - 4th Morami IV Interceptors
              - aerospace wing
              - regular
              - "5.25"
              - destroyed
            - - Yorena Hegemony
              - 3rd Morami IV Interceptors
              - aerospace wing
              - regular
              - "4.5"
              - destroyed
            - - Yorena Hegemony
              - 20th Morami IV Strike Wing
              - aerospace wing
              - regular
              - "2.75"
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
              - space
              - Carund Commonwealth
              - "13.34"
              - 11 (6+5)
              - 65%
              - ""
              - "8.75"
              - "5"
              - "0.5"
              - won
            - - "1"
              - space
              - Yorena Hegemony
              - "12.5"
              - 7 (6+1)
              - 40%
              - ""
              - "5"
              - "8.75"
              - "0.75"
              - disrupted
            - - "2"
              - space
              - Carund Commonwealth
              - "8.84"
              - 10 (5+5)
              - 60%
              - ""
              - "5.25"
              - "1.25"
              - "0.25"
              - won
            - - "2"
              - space
              - Yorena Hegemony
              - "4.5"
              - 6 (1+5)
              - 30%
              - ""
              - "1.25"
              - "4.5"
              - ""
              - wiped out
            - - "2"
              - ground
              - Carund Commonwealth
              - "24.45"
              - 10 (6+4)
              - 60%
              - ""
              - "14.75"
              - "5.25"
              - "0.45"
              - won
            - - "2"
              - ground
              - Yorena Hegemony
              - "10.25"
              - 9 (3+6) −1 = 8
              - 50%
              - ""
              - "5.25"
              - "10.25"
              - ""
              - wiped out
        - text: "A side deals its share of the FP that it commits, changed by both sides' critical events and rounded to the nearest 0.25. Damage control recovers a part of each surviving unit's loss, rounded before skill."
        - heading: How it went
        - text: "Round 1. The space forces of Yorena Hegemony bar the way to the surface. In space, Carund Commonwealth deals 8.75 FP and Yorena Hegemony deals 5 FP. The critical check for Carund Commonwealth is 9 (5+4), for 1 event. On 10 (6+4), a shot at the fuel tanks finds no large craft to hit. The space force of Yorena Hegemony is thrown into disorder. Sword of Garito's Landing rolls 5 (4+1) for survival, so its hull is hit first. That leaves 6.25 FP of ship and 2.09 FP of escorts, before damage control. The interdiction by Yorena Hegemony is broken."
        - text: "Round 2. In space, Carund Commonwealth deals 5.25 FP and Yorena Hegemony deals 1.25 FP. The critical check for Carund Commonwealth is 10 (5+5), for 2 events. On 8 (4+4), it encircles the enemy, but finds no one left to capture. On 5 (2+3), the enemy commander falls, leaving Yorena Hegemony at −1 on later rolls. The space force of Yorena Hegemony is wiped out. Sword of Garito's Landing rolls 4 (3+1) for survival, so its hull is hit first. That leaves 5.5 FP of ship and 2.09 FP of escorts, before damage control. The troops of Carund Commonwealth land. On the ground, Carund Commonwealth deals 14.75 FP and Yorena Hegemony deals 5.25 FP. The critical check for Carund Commonwealth is 4 (2+2), and nothing comes of it. The critical check for Yorena Hegemony is 5 (4+1), and nothing comes of it. The force of Yorena Hegemony is wiped out."
        - heading: Salvage
        - text: "35 FP of wreckage lay on the field. A roll of 8 (4+4), at +15 for an invasion, saves 23% of it, which rounds to 8 RP. Carund Commonwealth gets 8 RP."
        - heading: Outcome
        - text: "Helami's Landing now belongs to Carund Commonwealth."
      place: "2424"
      factions:
        - carund
        - yorena
      data:
        action: invasion
        world: "Helami's Landing"
        owner: yorena
        resumed: false
        forces:
          - factions:
              - carund
            attacking: true
            units:
              - faction: carund
                name: "Sword of Garito's Landing"
                type: destroyer
                skill: regular
                before: 13.34
                after: 7.84
              - faction: carund
                name: 14th Halgard Highlanders
                type: heavy mech regiment
                skill: regular
                before: 12.25
                after: 9.87
              - faction: carund
                name: 19th Palane Prime Ironsides
                type: assault mech regiment
                skill: green
                before: 12.2
                after: 9.78
            lost: 10.3
            result: won
          - factions:
              - yorena
            attacking: false
            units:
              - faction: yorena
                name: 21st Morami IV Cuirassiers
                type: heavy mech regiment
                skill: regular
                before: 10.25
                after: 0
              - faction: yorena
                name: 4th Morami IV Interceptors
                type: aerospace wing
                skill: regular
                before: 5.25
                after: 0
              - faction: yorena
                name: 3rd Morami IV Interceptors
                type: aerospace wing
                skill: regular
                before: 4.5
                after: 0
              - faction: yorena
                name: 20th Morami IV Strike Wing
                type: aerospace wing
                skill: regular
                before: 2.75
                after: 0
            lost: 22.75
            result: ~
        exchanges:
          - round: 1
            arena: space
            volleys:
              - role: carund
                fp: 13.34
                held_back: 0
                roll:
                  purpose: space combat
                  place: helamis-landing
                  round: 1
                  role: carund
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
                target: yorena
                checks:
                  - roll:
                      purpose: space critical check
                      place: helamis-landing
                      round: 1
                      role: carund
                      count: 0
                      sides: 6
                      faces:
                        - 5
                        - 4
                      forced: ~
                      reason: ""
                    against: yorena
                    blunder: false
                    events:
                      - roll:
                          purpose: space critical event
                          place: helamis-landing
                          round: 1
                          role: carund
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
                          feat: ~
                        no_ship: true
                    forced_retreat: false
                change_to:
                  yorena: 0
                dealt_to:
                  yorena: 8.75
                dealt: 8.75
                taken: 5
                lost: 5
                captured_by: {}
                recovered: 0.5
                destroyed: false
                disrupted: false
                routed: false
              - role: yorena
                fp: 12.5
                held_back: 0
                roll:
                  purpose: space combat
                  place: helamis-landing
                  round: 1
                  role: yorena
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
                target: carund
                checks: []
                change_to:
                  carund: 0
                dealt_to:
                  carund: 5
                dealt: 5
                taken: 8.75
                lost: 8.75
                captured_by: {}
                recovered: 0.75
                destroyed: false
                disrupted: true
                routed: false
            winner: carund
            tied: false
          - round: 2
            arena: space
            volleys:
              - role: carund
                fp: 8.84
                held_back: 0
                roll:
                  purpose: space combat
                  place: helamis-landing
                  round: 2
                  role: carund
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
                target: yorena
                checks:
                  - roll:
                      purpose: space critical check
                      place: helamis-landing
                      round: 2
                      role: carund
                      count: 0
                      sides: 6
                      faces:
                        - 5
                        - 5
                      forced: ~
                      reason: ""
                    against: yorena
                    blunder: false
                    events:
                      - roll:
                          purpose: space critical event
                          place: helamis-landing
                          round: 2
                          role: carund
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
                      - roll:
                          purpose: space critical event
                          place: helamis-landing
                          round: 2
                          role: carund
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
                  yorena: 0
                dealt_to:
                  yorena: 5.25
                dealt: 5.25
                taken: 1.25
                lost: 1.25
                captured_by: {}
                recovered: 0.25
                destroyed: false
                disrupted: false
                routed: false
              - role: yorena
                fp: 4.5
                held_back: 0
                roll:
                  purpose: space combat
                  place: helamis-landing
                  round: 2
                  role: yorena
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
                target: carund
                checks: []
                change_to:
                  carund: 0
                dealt_to:
                  carund: 1.25
                dealt: 1.25
                taken: 5.25
                lost: 4.5
                captured_by: {}
                recovered: 0
                destroyed: true
                disrupted: false
                routed: false
            winner: carund
            tied: false
          - round: 2
            arena: ground
            volleys:
              - role: carund
                fp: 24.45
                held_back: 0
                roll:
                  purpose: ground combat
                  place: helamis-landing
                  round: 2
                  role: carund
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
                target: yorena
                checks:
                  - roll:
                      purpose: ground critical check
                      place: helamis-landing
                      round: 2
                      role: carund
                      count: 0
                      sides: 6
                      faces:
                        - 2
                        - 2
                      forced: ~
                      reason: ""
                    against: yorena
                    blunder: false
                    events: []
                    forced_retreat: false
                change_to:
                  yorena: 0
                dealt_to:
                  yorena: 14.75
                dealt: 14.75
                taken: 5.25
                lost: 5.25
                captured_by: {}
                recovered: 0.45
                destroyed: false
                disrupted: false
                routed: false
              - role: yorena
                fp: 10.25
                held_back: 0
                roll:
                  purpose: ground combat
                  place: helamis-landing
                  round: 2
                  role: yorena
                  count: 0
                  sides: 6
                  faces:
                    - 3
                    - 6
                  forced: ~
                  reason: ""
                modifier: -1
                total: 8
                percent: 50
                target: carund
                checks:
                  - roll:
                      purpose: ground critical check
                      place: helamis-landing
                      round: 2
                      role: yorena
                      count: 0
                      sides: 6
                      faces:
                        - 4
                        - 1
                      forced: ~
                      reason: ""
                    against: carund
                    blunder: false
                    events: []
                    forced_retreat: false
                change_to:
                  carund: 0
                dealt_to:
                  carund: 5.25
                dealt: 5.25
                taken: 14.75
                lost: 10.25
                captured_by: {}
                recovered: 0
                destroyed: true
                disrupted: false
                routed: false
            winner: carund
            tied: false
        notes:
          - round: 1
            after: 0
            what: interdicts
            factions:
              - yorena
            name: ""
            roll: ~
            modifier: 0
            fp: ~
            escort_fp: ~
            why: ~
          - round: 1
            after: 1
            what: hull hit
            factions:
              - carund
            name: "Sword of Garito's Landing"
            roll:
              purpose: warship survival
              place: helamis-landing
              round: 1
              role: carund
              count: 0
              sides: 6
              faces:
                - 4
                - 1
              forced: ~
              reason: ""
            modifier: 0
            fp: 6.25
            escort_fp: 2.09
            why: ~
          - round: 1
            after: 1
            what: interdiction broken
            factions:
              - yorena
            name: ""
            roll: ~
            modifier: 0
            fp: ~
            escort_fp: ~
            why: ~
          - round: 2
            after: 2
            what: hull hit
            factions:
              - carund
            name: "Sword of Garito's Landing"
            roll:
              purpose: warship survival
              place: helamis-landing
              round: 2
              role: carund
              count: 0
              sides: 6
              faces:
                - 3
                - 1
              forced: ~
              reason: ""
            modifier: 0
            fp: 5.5
            escort_fp: 2.09
            why: ~
          - round: 2
            after: 2
            what: lands
            factions:
              - carund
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
          pool: 35
          roll:
            purpose: salvage
            place: helamis-landing
            round: 2
            role: ""
            count: 0
            sides: 6
            faces:
              - 4
              - 4
            forced: ~
            reason: ""
          percent: 23
          amount: 8
          raider_roll: ~
          raider_modifier: 0
          raider_percent: 0
          shares:
            carund: 8
        captures: {}
        result: won
        conqueror: carund
    - kind: battle
      section: Battles
      page: battle-2726
      title: Invasion of Palfield
      text: "Yorena Hegemony came to invade Palfield, held by Clan Storm Hornet, but could not get past the space forces guarding it. Losses, counting skill: Yorena Hegemony 8.81 FP; Clan Storm Hornet 6.24 FP."
      blocks:
        - heading: Forces
        - table:
            - - Faction
              - Unit
              - Type
              - Skill
              - FP before
              - FP after
            - - Yorena Hegemony
              - 21st Falport III Interceptors
              - aerospace wing
              - green
              - "3.4"
              - destroyed
            - - Yorena Hegemony
              - 15th Falport III Strike Wing
              - aerospace wing
              - veteran
              - "2.81"
              - destroyed
            - - Yorena Hegemony
              - 17th Karerande Interceptors
              - aerospace wing
              - green
              - "2.6"
              - destroyed
            - - Clan Storm Hornet
              - 17th Branina Wing Cluster
              - aerospace cluster
              - elite
              - "11.27"
              - "8.97"
            - - Clan Storm Hornet
              - 19th Branina Wing Cluster
              - aerospace cluster
              - regular
              - "7.76"
              - "6.17"
            - - Clan Storm Hornet
              - 20th Branina Wing Cluster
              - aerospace cluster
              - veteran
              - "6.96"
              - "5.54"
            - - Clan Storm Hornet
              - 3rd Ashedito Transport Star
              - jumpship flotilla
              - regular
              - "4.6"
              - "3.67"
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
              - Yorena Hegemony
              - "8.81"
              - 7 (6+1)
              - 40%
              - ""
              - "3.5"
              - "4.5"
              - "0.4"
              - ""
            - - "1"
              - space
              - Clan Storm Hornet
              - "30.59"
              - 3 (1+2)
              - 15%
              - ""
              - "4.5"
              - "3.5"
              - ""
              - won
            - - "2"
              - space
              - Yorena Hegemony
              - "4.71"
              - 10 (6+4)
              - 60%
              - ""
              - "2.75"
              - "4.71"
              - ""
              - wiped out
            - - "2"
              - space
              - Clan Storm Hornet
              - "27.09"
              - 11 (6+5)
              - 65%
              - ""
              - "17.5"
              - "2.75"
              - ""
              - won
        - text: "A side deals its share of the FP that it commits, changed by both sides' critical events and rounded to the nearest 0.25. Damage control recovers a part of each surviving unit's loss, rounded before skill."
        - heading: How it went
        - text: "Round 1. The space forces of Clan Storm Hornet bar the way to the surface. In space, Yorena Hegemony deals 3.5 FP and Clan Storm Hornet deals 4.5 FP. A blunder by Clan Storm Hornet gives Yorena Hegemony a critical check of 6 (3+3), and nothing comes of it."
        - text: "Round 2. In space, Yorena Hegemony deals 2.75 FP and Clan Storm Hornet deals 17.5 FP. The critical check for Yorena Hegemony is 5 (4+1), and nothing comes of it. The critical check for Clan Storm Hornet is 7 (4+3), and nothing comes of it. The space force of Yorena Hegemony is wiped out."
        - text: "Round 3. The forces of Yorena Hegemony withdraw, unable to get past the interdiction."
        - heading: Salvage
        - text: "15.46 FP of wreckage lay on the field. A roll of 5 (2+3), at +15 for an invasion, saves 20% of it, which rounds to 3 RP. Clan Storm Hornet gets 3 RP."
        - heading: Outcome
        - text: Palfield stays with Clan Storm Hornet.
      place: "2726"
      factions:
        - yorena
        - hornet
      data:
        action: invasion
        world: Palfield
        owner: hornet
        resumed: false
        forces:
          - factions:
              - yorena
            attacking: true
            units:
              - faction: yorena
                name: 21st Falport III Interceptors
                type: aerospace wing
                skill: green
                before: 3.4
                after: 0
              - faction: yorena
                name: 15th Falport III Strike Wing
                type: aerospace wing
                skill: veteran
                before: 2.81
                after: 0
              - faction: yorena
                name: 17th Karerande Interceptors
                type: aerospace wing
                skill: green
                before: 2.6
                after: 0
            lost: 8.81
            result: lost
          - factions:
              - hornet
            attacking: false
            units:
              - faction: hornet
                name: 17th Branina Wing Cluster
                type: aerospace cluster
                skill: elite
                before: 11.27
                after: 8.97
              - faction: hornet
                name: 19th Branina Wing Cluster
                type: aerospace cluster
                skill: regular
                before: 7.76
                after: 6.17
              - faction: hornet
                name: 20th Branina Wing Cluster
                type: aerospace cluster
                skill: veteran
                before: 6.96
                after: 5.54
              - faction: hornet
                name: 3rd Ashedito Transport Star
                type: jumpship flotilla
                skill: regular
                before: 4.6
                after: 3.67
            lost: 6.24
            result: ~
        exchanges:
          - round: 1
            arena: space
            volleys:
              - role: yorena
                fp: 8.81
                held_back: 0
                roll:
                  purpose: space combat
                  place: palfield
                  round: 1
                  role: yorena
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
                target: hornet
                checks:
                  - roll:
                      purpose: space critical check
                      place: palfield
                      round: 1
                      role: yorena
                      count: 0
                      sides: 6
                      faces:
                        - 3
                        - 3
                      forced: ~
                      reason: ""
                    against: hornet
                    blunder: true
                    events: []
                    forced_retreat: false
                change_to:
                  hornet: 0
                dealt_to:
                  hornet: 3.5
                dealt: 3.5
                taken: 4.5
                lost: 4.5
                captured_by: {}
                recovered: 0.4
                destroyed: false
                disrupted: false
                routed: false
              - role: hornet
                fp: 30.59
                held_back: 0
                roll:
                  purpose: space combat
                  place: palfield
                  round: 1
                  role: hornet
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
                target: yorena
                checks: []
                change_to:
                  yorena: 0
                dealt_to:
                  yorena: 4.5
                dealt: 4.5
                taken: 3.5
                lost: 3.5
                captured_by: {}
                recovered: 0
                destroyed: false
                disrupted: false
                routed: false
            winner: hornet
            tied: false
          - round: 2
            arena: space
            volleys:
              - role: yorena
                fp: 4.71
                held_back: 0
                roll:
                  purpose: space combat
                  place: palfield
                  round: 2
                  role: yorena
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
                target: hornet
                checks:
                  - roll:
                      purpose: space critical check
                      place: palfield
                      round: 2
                      role: yorena
                      count: 0
                      sides: 6
                      faces:
                        - 4
                        - 1
                      forced: ~
                      reason: ""
                    against: hornet
                    blunder: false
                    events: []
                    forced_retreat: false
                change_to:
                  hornet: 0
                dealt_to:
                  hornet: 2.75
                dealt: 2.75
                taken: 17.5
                lost: 4.71
                captured_by: {}
                recovered: 0
                destroyed: true
                disrupted: false
                routed: false
              - role: hornet
                fp: 27.09
                held_back: 0
                roll:
                  purpose: space combat
                  place: palfield
                  round: 2
                  role: hornet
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
                target: yorena
                checks:
                  - roll:
                      purpose: space critical check
                      place: palfield
                      round: 2
                      role: hornet
                      count: 0
                      sides: 6
                      faces:
                        - 4
                        - 3
                      forced: ~
                      reason: ""
                    against: yorena
                    blunder: false
                    events: []
                    forced_retreat: false
                change_to:
                  yorena: 0
                dealt_to:
                  yorena: 17.5
                dealt: 17.5
                taken: 2.75
                lost: 2.75
                captured_by: {}
                recovered: 0
                destroyed: false
                disrupted: false
                routed: false
            winner: hornet
            tied: false
        notes:
          - round: 1
            after: 0
            what: interdicts
            factions:
              - hornet
            name: ""
            roll: ~
            modifier: 0
            fp: ~
            escort_fp: ~
            why: ~
          - round: 3
            after: 2
            what: withdraws
            factions:
              - yorena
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
          pool: 15.46
          roll:
            purpose: salvage
            place: palfield
            round: 3
            role: ""
            count: 0
            sides: 6
            faces:
              - 2
              - 3
            forced: ~
            reason: ""
          percent: 20
          amount: 3
          raider_roll: ~
          raider_modifier: 0
          raider_percent: 0
          shares:
            hornet: 3
        captures: {}
        result: lost
        conqueror: ~
    - kind: battle
      section: Battles
      page: battle-2327
      title: Invasion of Vorarar
      text: "Clan Storm Hornet took Vorarar from Carund Commonwealth after 1 ground battle. Losses, counting skill: Clan Storm Hornet 2 FP; Carund Commonwealth 12.75 FP."
      blocks:
        - heading: Forces
        - table:
            - - Faction
              - Unit
              - Type
              - Skill
              - FP before
              - FP after
            - - Clan Storm Hornet
              - 1st Merfall Assault Cluster
              - assault cluster
              - veteran
              - "21.25"
              - "20.33"
            - - Clan Storm Hornet
              - 5th Corovby Guards Cluster
              - battle cluster
              - regular
              - "11.25"
              - "10.76"
            - - Clan Storm Hornet
              - 20th Merek Wing Cluster
              - aerospace cluster
              - veteran
              - "7.5"
              - "7.18"
            - - Clan Storm Hornet
              - 8th Merek Wing Cluster
              - aerospace cluster
              - regular
              - "6.25"
              - "5.98"
            - - Carund Commonwealth
              - 19th Alar IV Guards
              - heavy mech regiment
              - regular
              - "12.75"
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
              - Clan Storm Hornet
              - "46.25"
              - 10 (5+5)
              - 60%
              - ""
              - "27.75"
              - "2"
              - ""
              - won
            - - "1"
              - ground
              - Carund Commonwealth
              - "12.75"
              - 3 (1+2)
              - 15%
              - ""
              - "2"
              - "12.75"
              - ""
              - wiped out
        - text: "A side deals its share of the FP that it commits, changed by both sides' critical events and rounded to the nearest 0.25."
        - heading: How it went
        - text: "The troops of Clan Storm Hornet land. On the ground, Clan Storm Hornet deals 27.75 FP and Carund Commonwealth deals 2 FP. The critical check for Clan Storm Hornet is 10 (6+4), for 2 events. On 9 (4+5), it encircles the enemy, but finds no one left to capture. On 8 (3+5), it encircles the enemy, but finds no one left to capture. A blunder by Carund Commonwealth gives Clan Storm Hornet a critical check of 6 (4+2), and nothing comes of it. The force of Carund Commonwealth is wiped out."
        - heading: Salvage
        - text: "14.75 FP of wreckage lay on the field. A roll of 8 (6+2), at +15 for an invasion, saves 23% of it, which rounds to 3.5 RP. Clan Storm Hornet gets 3.5 RP."
        - heading: Outcome
        - text: Vorarar now belongs to Clan Storm Hornet.
      place: "2327"
      factions:
        - hornet
        - carund
      data:
        action: invasion
        world: Vorarar
        owner: carund
        resumed: false
        forces:
          - factions:
              - hornet
            attacking: true
            units:
              - faction: hornet
                name: 1st Merfall Assault Cluster
                type: assault cluster
                skill: veteran
                before: 21.25
                after: 20.33
              - faction: hornet
                name: 5th Corovby Guards Cluster
                type: battle cluster
                skill: regular
                before: 11.25
                after: 10.76
              - faction: hornet
                name: 20th Merek Wing Cluster
                type: aerospace cluster
                skill: veteran
                before: 7.5
                after: 7.18
              - faction: hornet
                name: 8th Merek Wing Cluster
                type: aerospace cluster
                skill: regular
                before: 6.25
                after: 5.98
            lost: 2
            result: won
          - factions:
              - carund
            attacking: false
            units:
              - faction: carund
                name: 19th Alar IV Guards
                type: heavy mech regiment
                skill: regular
                before: 12.75
                after: 0
            lost: 12.75
            result: ~
        exchanges:
          - round: 1
            arena: ground
            volleys:
              - role: hornet
                fp: 46.25
                held_back: 0
                roll:
                  purpose: ground combat
                  place: vorarar
                  round: 1
                  role: hornet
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
                target: carund
                checks:
                  - roll:
                      purpose: ground critical check
                      place: vorarar
                      round: 1
                      role: hornet
                      count: 0
                      sides: 6
                      faces:
                        - 6
                        - 4
                      forced: ~
                      reason: ""
                    against: carund
                    blunder: false
                    events:
                      - roll:
                          purpose: ground critical event
                          place: vorarar
                          round: 1
                          role: hornet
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
                      - roll:
                          purpose: ground critical event
                          place: vorarar
                          round: 1
                          role: hornet
                          count: 1
                          sides: 6
                          faces:
                            - 3
                            - 5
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
                  - roll:
                      purpose: ground critical check
                      place: vorarar
                      round: 1
                      role: hornet
                      count: 1
                      sides: 6
                      faces:
                        - 4
                        - 2
                      forced: ~
                      reason: ""
                    against: carund
                    blunder: true
                    events: []
                    forced_retreat: false
                change_to:
                  carund: 0
                dealt_to:
                  carund: 27.75
                dealt: 27.75
                taken: 2
                lost: 2
                captured_by: {}
                recovered: 0
                destroyed: false
                disrupted: false
                routed: false
              - role: carund
                fp: 12.75
                held_back: 0
                roll:
                  purpose: ground combat
                  place: vorarar
                  round: 1
                  role: carund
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
                target: hornet
                checks: []
                change_to:
                  hornet: 0
                dealt_to:
                  hornet: 2
                dealt: 2
                taken: 27.75
                lost: 12.75
                captured_by: {}
                recovered: 0
                destroyed: true
                disrupted: false
                routed: false
            winner: hornet
            tied: false
        notes:
          - round: 1
            after: 0
            what: lands
            factions:
              - hornet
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
          pool: 14.75
          roll:
            purpose: salvage
            place: vorarar
            round: 1
            role: ""
            count: 0
            sides: 6
            faces:
              - 6
              - 2
            forced: ~
            reason: ""
          percent: 23
          amount: 3.5
          raider_roll: ~
          raider_modifier: 0
          raider_percent: 0
          shares:
            hornet: 3.5
        captures: {}
        result: won
        conqueror: hornet
    - kind: battle
      section: Battles
      page: battle-2327-2
      title: Raid on Alux
      text: "Carund Commonwealth raided Alux, held by Clan Storm Hornet, and met no resistance. The raiders carried off 0.25 RP."
      blocks:
        - heading: The approach
        - text: "The raiders needed 9 to slip past air defence and rolled 5 (4+1): they were detected. The muster roll was 7 (2+5), which allows 100% of the raiders' strength. No one turned out."
      place: "2327"
      factions:
        - carund
        - hornet
      data:
        action: raid
        world: Alux
        owner: hornet
        resumed: false
        forces:
          - factions:
              - carund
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
            place: alux/raid/carund
            round: 1
            role: carund
            count: 0
            sides: 6
            faces:
              - 4
              - 1
            forced: ~
            reason: ""
          transit_from: 9
          detected: true
          muster:
            purpose: raid muster
            place: alux/raid/carund
            round: 1
            role: carund
            count: 0
            sides: 6
            faces:
              - 2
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
    - kind: battle
      section: Battles
      page: battle-2726-2
      title: Raid on Narina
      text: "Clan Storm Hornet raided Narina, held by Yorena Hegemony, and beat the force that mustered. The scouts got away with a survey of the system. Losses, counting skill: Clan Storm Hornet 3.69 FP; Yorena Hegemony 4.75 FP."
      blocks:
        - heading: The approach
        - text: "The raiders needed 9 to slip past air defence and rolled 4 (2+2): they were detected. The muster roll was 3 (1+2), which allows 75% of the raiders' strength. 7.2 FP turned out to meet them."
        - heading: Forces
        - table:
            - - Faction
              - Unit
              - Type
              - Skill
              - FP before
              - FP after
            - - Clan Storm Hornet
              - 4th Merek Garrison Cluster
              - second-line cluster
              - veteran
              - "9.6"
              - "5.91"
            - - Yorena Hegemony
              - "The garrison's muster"
              - ""
              - ""
              - "7.2"
              - "2.45"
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
              - Clan Storm Hornet
              - "9.6"
              - 9 (6+3)
              - 55%
              - ""
              - "5.25"
              - "4"
              - "0.31"
              - won
            - - "1"
              - ground
              - Yorena Hegemony
              - "7.2"
              - 9 (6+3)
              - 55%
              - ""
              - "4"
              - "5.25"
              - "0.5"
              - ""
        - text: "A side deals its share of the FP that it commits, changed by both sides' critical events and rounded to the nearest 0.25. Damage control recovers a part of each surviving unit's loss, rounded before skill."
        - heading: How it went
        - text: "On the ground, Clan Storm Hornet deals 5.25 FP and Yorena Hegemony deals 4 FP. The critical check for Clan Storm Hornet is 4 (2+2), and nothing comes of it. The critical check for Yorena Hegemony is 4 (1+3), and nothing comes of it."
        - heading: Salvage
        - text: "9.25 FP of wreckage lay on the field. A roll of 3 (1+2), at +5 for a raid, saves 8% of it, which rounds to 0.75 RP. The raiders rolled 7 (3+4), at +2 for their success, to carry off 80%. Clan Storm Hornet gets 0.5 RP. Yorena Hegemony gets 0.25 RP."
      place: "2726"
      factions:
        - hornet
        - yorena
      data:
        action: raid
        world: Narina
        owner: yorena
        resumed: false
        forces:
          - factions:
              - hornet
            attacking: true
            units:
              - faction: hornet
                name: 4th Merek Garrison Cluster
                type: second-line cluster
                skill: veteran
                before: 9.6
                after: 5.91
            lost: 3.69
            result: won
          - factions:
              - yorena
            attacking: false
            units: []
            lost: 4.75
            result: ~
        exchanges:
          - round: 1
            arena: ground
            volleys:
              - role: hornet
                fp: 9.6
                held_back: 0
                roll:
                  purpose: ground combat
                  place: narina/raid/hornet
                  round: 1
                  role: hornet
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
                target: yorena
                checks:
                  - roll:
                      purpose: ground critical check
                      place: narina/raid/hornet
                      round: 1
                      role: hornet
                      count: 0
                      sides: 6
                      faces:
                        - 2
                        - 2
                      forced: ~
                      reason: ""
                    against: yorena
                    blunder: false
                    events: []
                    forced_retreat: false
                change_to:
                  yorena: 0
                dealt_to:
                  yorena: 5.25
                dealt: 5.25
                taken: 4
                lost: 4
                captured_by: {}
                recovered: 0.31
                destroyed: false
                disrupted: false
                routed: false
              - role: yorena
                fp: 7.2
                held_back: 0
                roll:
                  purpose: ground combat
                  place: narina/raid/hornet
                  round: 1
                  role: yorena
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
                target: hornet
                checks:
                  - roll:
                      purpose: ground critical check
                      place: narina/raid/hornet
                      round: 1
                      role: yorena
                      count: 0
                      sides: 6
                      faces:
                        - 1
                        - 3
                      forced: ~
                      reason: ""
                    against: hornet
                    blunder: false
                    events: []
                    forced_retreat: false
                change_to:
                  hornet: 0
                dealt_to:
                  hornet: 4
                dealt: 4
                taken: 5.25
                lost: 5.25
                captured_by: {}
                recovered: 0.5
                destroyed: false
                disrupted: false
                routed: false
            winner: hornet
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
            place: narina/raid/hornet
            round: 1
            role: hornet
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
            place: narina/raid/hornet
            round: 1
            role: hornet
            count: 0
            sides: 6
            faces:
              - 1
              - 2
            forced: ~
            reason: ""
          muster_modifier: 0
          muster_percent: 75
          mustered: 7.2
          intercepted: false
          loot: 0
          demolition: ~
          destroyed: false
        rounding_step: 0.25
        salvage:
          pool: 9.25
          roll:
            purpose: salvage
            place: narina/raid/hornet
            round: 1
            role: ""
            count: 0
            sides: 6
            faces:
              - 1
              - 2
            forced: ~
            reason: ""
          percent: 8
          amount: 0.75
          raider_roll:
            purpose: raid salvage
            place: narina/raid/hornet
            round: 1
            role: hornet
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
            hornet: 0.5
            yorena: 0.25
        captures: {}
        result: won
        conqueror: ~
    - kind: battle
      section: Battles
      page: battle-2424-2
      title: Raid on Perburg
      text: "Yorena Hegemony raided Perburg, held by Carund Commonwealth, and beat the force that mustered. The scouts got away with a survey of the system. Losses, counting skill: Yorena Hegemony 1.44 FP; Carund Commonwealth 1.68 FP."
      blocks:
        - heading: The approach
        - text: "The raiders needed 9 to slip past air defence and rolled 6 (5+1): they were detected. The muster roll was 10 (6+4), which allows 120% of the raiders' strength. 6 FP turned out to meet them."
        - heading: Forces
        - table:
            - - Faction
              - Unit
              - Type
              - Skill
              - FP before
              - FP after
            - - Yorena Hegemony
              - 16th Salfield Panzers
              - armor regiment
              - veteran
              - "5"
              - "3.56"
            - - Carund Commonwealth
              - "The garrison's muster"
              - ""
              - ""
              - "6"
              - "4.32"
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
              - Yorena Hegemony
              - "5"
              - 7 (4+3)
              - 40%
              - ""
              - "2"
              - "1.75"
              - "0.31"
              - won
            - - "1"
              - ground
              - Carund Commonwealth
              - "6"
              - 6 (1+5)
              - 30%
              - ""
              - "1.75"
              - "2"
              - "0.32"
              - ""
        - text: "A side deals its share of the FP that it commits, changed by both sides' critical events and rounded to the nearest 0.25. Damage control recovers a part of each surviving unit's loss, rounded before skill."
        - heading: How it went
        - text: "On the ground, Yorena Hegemony deals 2 FP and Carund Commonwealth deals 1.75 FP."
        - heading: Salvage
        - text: "3.75 FP of wreckage lay on the field. A roll of 7 (4+3), at +5 for a raid, saves 12% of it, which rounds to 0.5 RP. The raiders rolled 8 (2+6), at +2 for their success, to carry off 90%. Yorena Hegemony gets 0.5 RP."
      place: "2424"
      factions:
        - yorena
        - carund
      data:
        action: raid
        world: Perburg
        owner: carund
        resumed: false
        forces:
          - factions:
              - yorena
            attacking: true
            units:
              - faction: yorena
                name: 16th Salfield Panzers
                type: armor regiment
                skill: veteran
                before: 5
                after: 3.56
            lost: 1.44
            result: won
          - factions:
              - carund
            attacking: false
            units: []
            lost: 1.68
            result: ~
        exchanges:
          - round: 1
            arena: ground
            volleys:
              - role: yorena
                fp: 5
                held_back: 0
                roll:
                  purpose: ground combat
                  place: perburg/raid/yorena
                  round: 1
                  role: yorena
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
                target: carund
                checks: []
                change_to:
                  carund: 0
                dealt_to:
                  carund: 2
                dealt: 2
                taken: 1.75
                lost: 1.75
                captured_by: {}
                recovered: 0.31
                destroyed: false
                disrupted: false
                routed: false
              - role: carund
                fp: 6
                held_back: 0
                roll:
                  purpose: ground combat
                  place: perburg/raid/yorena
                  round: 1
                  role: carund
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
                target: yorena
                checks: []
                change_to:
                  yorena: 0
                dealt_to:
                  yorena: 1.75
                dealt: 1.75
                taken: 2
                lost: 2
                captured_by: {}
                recovered: 0.32
                destroyed: false
                disrupted: false
                routed: false
            winner: yorena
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
            place: perburg/raid/yorena
            round: 1
            role: yorena
            count: 0
            sides: 6
            faces:
              - 5
              - 1
            forced: ~
            reason: ""
          transit_from: 9
          detected: true
          muster:
            purpose: raid muster
            place: perburg/raid/yorena
            round: 1
            role: yorena
            count: 0
            sides: 6
            faces:
              - 6
              - 4
            forced: ~
            reason: ""
          muster_modifier: 0
          muster_percent: 120
          mustered: 6
          intercepted: false
          loot: 0
          demolition: ~
          destroyed: false
        rounding_step: 0.25
        salvage:
          pool: 3.75
          roll:
            purpose: salvage
            place: perburg/raid/yorena
            round: 1
            role: ""
            count: 0
            sides: 6
            faces:
              - 4
              - 3
            forced: ~
            reason: ""
          percent: 12
          amount: 0.5
          raider_roll:
            purpose: raid salvage
            place: perburg/raid/yorena
            round: 1
            role: yorena
            count: 0
            sides: 6
            faces:
              - 2
              - 6
            forced: ~
            reason: ""
          raider_modifier: 2
          raider_percent: 90
          shares:
            yorena: 0.5
            carund: 0
        captures: {}
        result: won
        conqueror: ~
    - kind: status_changed
      section: Realms
      text: "Hex 2327 (Alar IV, Alux and Vorarar) is no longer contested."
      place: "2327"
      factions:
        - hornet
      data:
        status: contested
        begins: false
        worlds:
          - Alar IV
          - Alux
          - Vorarar
    - kind: status_changed
      section: Realms
      text: "Hex 2424 (Helami's Landing, Mirford and Perburg) is no longer contested."
      place: "2424"
      factions:
        - carund
      data:
        status: contested
        begins: false
        worlds:
          - "Helami's Landing"
          - Mirford
          - Perburg
  rolls:
    - purpose: ground combat
      place: helamis-landing
      round: 2
      role: carund
      faces:
        - 6
        - 4
    - purpose: ground combat
      place: helamis-landing
      round: 2
      role: yorena
      faces:
        - 3
        - 6
    - purpose: ground combat
      place: narina/raid/hornet
      round: 1
      role: hornet
      faces:
        - 6
        - 3
    - purpose: ground combat
      place: narina/raid/hornet
      round: 1
      role: yorena
      faces:
        - 6
        - 3
    - purpose: ground combat
      place: perburg/raid/yorena
      round: 1
      role: carund
      faces:
        - 1
        - 5
    - purpose: ground combat
      place: perburg/raid/yorena
      round: 1
      role: yorena
      faces:
        - 4
        - 3
    - purpose: ground combat
      place: vorarar
      round: 1
      role: carund
      faces:
        - 1
        - 2
    - purpose: ground combat
      place: vorarar
      round: 1
      role: hornet
      faces:
        - 5
        - 5
    - purpose: ground critical check
      place: helamis-landing
      round: 2
      role: carund
      faces:
        - 2
        - 2
    - purpose: ground critical check
      place: helamis-landing
      round: 2
      role: yorena
      faces:
        - 4
        - 1
    - purpose: ground critical check
      place: narina/raid/hornet
      round: 1
      role: hornet
      faces:
        - 2
        - 2
    - purpose: ground critical check
      place: narina/raid/hornet
      round: 1
      role: yorena
      faces:
        - 1
        - 3
    - purpose: ground critical check
      place: vorarar
      round: 1
      role: hornet
      faces:
        - 6
        - 4
    - purpose: ground critical check
      place: vorarar
      round: 1
      role: hornet
      count: 1
      faces:
        - 4
        - 2
    - purpose: ground critical event
      place: vorarar
      round: 1
      role: hornet
      faces:
        - 4
        - 5
    - purpose: ground critical event
      place: vorarar
      round: 1
      role: hornet
      count: 1
      faces:
        - 3
        - 5
    - purpose: raid muster
      place: alux/raid/carund
      round: 1
      role: carund
      faces:
        - 2
        - 5
    - purpose: raid muster
      place: narina/raid/hornet
      round: 1
      role: hornet
      faces:
        - 1
        - 2
    - purpose: raid muster
      place: perburg/raid/yorena
      round: 1
      role: yorena
      faces:
        - 6
        - 4
    - purpose: raid salvage
      place: narina/raid/hornet
      round: 1
      role: hornet
      faces:
        - 3
        - 4
    - purpose: raid salvage
      place: perburg/raid/yorena
      round: 1
      role: yorena
      faces:
        - 2
        - 6
    - purpose: raid transit
      place: alux/raid/carund
      round: 1
      role: carund
      faces:
        - 4
        - 1
    - purpose: raid transit
      place: narina/raid/hornet
      round: 1
      role: hornet
      faces:
        - 2
        - 2
    - purpose: raid transit
      place: perburg/raid/yorena
      round: 1
      role: yorena
      faces:
        - 5
        - 1
    - purpose: salvage
      place: helamis-landing
      round: 2
      faces:
        - 4
        - 4
    - purpose: salvage
      place: narina/raid/hornet
      round: 1
      faces:
        - 1
        - 2
    - purpose: salvage
      place: palfield
      round: 3
      faces:
        - 2
        - 3
    - purpose: salvage
      place: perburg/raid/yorena
      round: 1
      faces:
        - 4
        - 3
    - purpose: salvage
      place: vorarar
      round: 1
      faces:
        - 6
        - 2
    - purpose: space combat
      place: helamis-landing
      round: 1
      role: carund
      faces:
        - 6
        - 5
    - purpose: space combat
      place: helamis-landing
      round: 1
      role: yorena
      faces:
        - 6
        - 1
    - purpose: space combat
      place: helamis-landing
      round: 2
      role: carund
      faces:
        - 5
        - 5
    - purpose: space combat
      place: helamis-landing
      round: 2
      role: yorena
      faces:
        - 1
        - 5
    - purpose: space combat
      place: palfield
      round: 1
      role: hornet
      faces:
        - 1
        - 2
    - purpose: space combat
      place: palfield
      round: 1
      role: yorena
      faces:
        - 6
        - 1
    - purpose: space combat
      place: palfield
      round: 2
      role: hornet
      faces:
        - 6
        - 5
    - purpose: space combat
      place: palfield
      round: 2
      role: yorena
      faces:
        - 6
        - 4
    - purpose: space critical check
      place: helamis-landing
      round: 1
      role: carund
      faces:
        - 5
        - 4
    - purpose: space critical check
      place: helamis-landing
      round: 2
      role: carund
      faces:
        - 5
        - 5
    - purpose: space critical check
      place: palfield
      round: 1
      role: yorena
      faces:
        - 3
        - 3
    - purpose: space critical check
      place: palfield
      round: 2
      role: hornet
      faces:
        - 4
        - 3
    - purpose: space critical check
      place: palfield
      round: 2
      role: yorena
      faces:
        - 4
        - 1
    - purpose: space critical event
      place: helamis-landing
      round: 1
      role: carund
      faces:
        - 6
        - 4
    - purpose: space critical event
      place: helamis-landing
      round: 2
      role: carund
      faces:
        - 4
        - 4
    - purpose: space critical event
      place: helamis-landing
      round: 2
      role: carund
      count: 1
      faces:
        - 2
        - 3
    - purpose: warship survival
      place: helamis-landing
      round: 1
      role: carund
      faces:
        - 4
        - 1
    - purpose: warship survival
      place: helamis-landing
      round: 2
      role: carund
      faces:
        - 3
        - 1
