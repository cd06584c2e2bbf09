turn: 2
opened: "2026-12-25T12:04:46Z"
deadline: "2027-01-08T23:59:00Z"
commitments:
  open: 30870f4e19cca826d473dcfd2a50d95dae328c73538997ab88adfa9d548caef1
  covert: 26572502e1d35c1a6927bdbd6cfaf49fd55a0ac9e03ee6c7ec8917bd4f77e644
result:
  resolved: "2026-12-25T12:04:49Z"
  engine: 0.1.0+21149eb56f92
  open_seed: f1c887017ae57b1a901f16f17b3db321b368a0dbaef4c4e110048973db73512d
  orders:
    carund:
      - file: 0-bot-20261225-120448-309394.yaml
        sha256: cf96de3cee47e273cfca8373d6230454c06e5ec90533ba7b9fe9f6c66b2fd676
        counted: true
    dalessa:
      - file: 0-bot-20261225-120448-315991.yaml
        sha256: 81728f2832a6d04e4773ee0d2405bc629afc06c3233e41224930896dd49b3876
        counted: true
    hornet:
      - file: 0-bot-20261225-120448-323441.yaml
        sha256: 8cc87d8c6ad702e4a08b34a888ad856cd08ae5f9b875d5c0ebf3390d5cd1c356
        counted: true
    yorena:
      - file: 0-bot-20261225-120448-328176.yaml
        sha256: a43af2f499d1507849bd69ee534e0971396eba45bc1487620a23cb9bbce56d4e
        counted: true
  changes:
    - site: new-ilanami
      name: New Ilanami
      cell: "2322"
      after: yorena
    - site: naror
      name: Naror
      cell: "2927"
      before: dalessa
      after: hornet
    - site: yaralov
      name: Yaralov
      cell: "2927"
      before: dalessa
      after: hornet
  standings:
    carund:
      Worlds: 22
      Hexes: 9
      Income: 4
      Factories: 1
      Shipyards: 0
    dalessa:
      Worlds: 12
      Hexes: 7
      Income: 3.75
      Factories: 1
      Shipyards: 0
    hornet:
      Worlds: 36
      Hexes: 19
      Income: 7.75
      Factories: 1
      Shipyards: 1
    yorena:
      Worlds: 47
      Hexes: 27
      Income: 10.75
      Factories: 2
      Shipyards: 1
  events:
    - kind: world_taken
      section: Conquests
      text: Clan Storm Hornet takes the control world Naror (2927) from Dalessa Ascendancy.
      place: "2927"
      factions:
        - hornet
        - dalessa
      data:
        world: Naror
        status: control world
        victor: hornet
        loser: dalessa
        improvements: []
    - kind: members_surrendered
      section: Conquests
      text: "With no greater world of Dalessa Ascendancy left in hex 2927, the member world Yaralov surrenders to Clan Storm Hornet."
      place: "2927"
      factions:
        - hornet
        - dalessa
      data:
        worlds:
          - Yaralov
        victor: hornet
        loser: dalessa
    - kind: world_taken
      section: Conquests
      text: Yorena Hegemony takes the independent control world New Ilanami (2322).
      place: "2322"
      factions:
        - yorena
      data:
        world: New Ilanami
        status: control world
        victor: yorena
        loser: ~
        improvements: []
    - kind: battle
      section: Battles
      page: battle-3027
      title: Invasion of Merek
      text: "Dalessa Ascendancy failed to take Merek from Clan Storm Hornet, after 1 ground battle. Losses, counting skill: Dalessa Ascendancy 28.49 FP; Clan Storm Hornet 13.36 FP."
      blocks:
        - heading: Forces
        - table:
            - - Faction
              - Unit
              - Type
              - Skill
              - FP before
              - FP after
            - - Dalessa Ascendancy
              - 22nd Corane Guards
              - heavy mech regiment
              - regular
              - "10.93"
              - destroyed
            - - Dalessa Ascendancy
              - 22nd Talia Hussars
              - light mech regiment
              - veteran
              - "8.44"
              - destroyed
            - - Dalessa Ascendancy
              - 18th Quinito Aerospace Wing
              - aerospace wing
              - veteran
              - "5.74"
              - destroyed
            - - Dalessa Ascendancy
              - 2nd Corane Interceptors
              - aerospace wing
              - regular
              - "3.38"
              - destroyed
            - - Clan Storm Hornet
              - 20th Aris Guards Cluster
              - battle cluster
              - veteran
              - "14.06"
              - "12.7"
            - - Clan Storm Hornet
              - 8th Merek Battle Cluster
              - battle cluster
              - regular
              - "11.75"
              - "10.61"
            - - Clan Storm Hornet
              - 4th Merek Garrison Cluster
              - second-line cluster
              - veteran
              - "9.69"
              - "8.75"
            - - Clan Storm Hornet
              - 14th Anito Garrison Cluster
              - second-line cluster
              - elite
              - "8.63"
              - "7.79"
            - - Clan Storm Hornet
              - 23rd Marevov Prime Garrison Cluster
              - second-line cluster
              - regular
              - "7.75"
              - "7"
            - - Clan Storm Hornet
              - 13th Merek Wing Cluster
              - aerospace cluster
              - veteran
              - "7.19"
              - "4.69"
            - - Clan Storm Hornet
              - 4th Anito Provisional Cluster
              - second-line cluster
              - veteran
              - "6.88"
              - "6.2"
            - - Clan Storm Hornet
              - 23rd Merek Wing Cluster
              - aerospace cluster
              - veteran
              - "6.56"
              - "4.3"
            - - Clan Storm Hornet
              - 5th Marevov Prime Wing Cluster
              - aerospace cluster
              - veteran
              - "6.56"
              - "4.3"
            - - Clan Storm Hornet
              - 7th Aris Garrison Cluster
              - second-line cluster
              - regular
              - "6.5"
              - "5.87"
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
              - space
              - Dalessa Ascendancy
              - "9.12"
              - 9 (5+4)
              - 55%
              - ""
              - "5"
              - "9.12"
              - ""
              - ""
              - wiped out
            - - "1"
              - space
              - Clan Storm Hornet
              - "20.31"
              - 8 (6+2)
              - 50%
              - ""
              - "10.25"
              - "5"
              - "1.53"
              - "0.93"
              - won
            - - "2"
              - ground
              - Dalessa Ascendancy
              - "19.37"
              - 7 (6+1)
              - 40%
              - ""
              - "7.75"
              - "19.37"
              - ""
              - ""
              - wiped out
            - - "2"
              - ground
              - Clan Storm Hornet
              - "79.97"
              - 8 (2+6)
              - 50%
              - ""
              - "40"
              - "7.75"
              - ""
              - ""
              - won
        - text: "A side deals its share of the FP that it commits, changed by both sides' critical events and rounded to the nearest 0.25. Damage control recovers a part of each surviving unit's loss, rounded before skill."
        - heading: How it went
        - text: "Round 1. The space forces of Clan Storm Hornet bar the way to the surface. In space, Dalessa Ascendancy deals 5 FP and Clan Storm Hornet deals 10.25 FP. The critical check for Dalessa Ascendancy is 9 (3+6), for 1 event. On 8 (4+4), it encircles and captures 10% of the enemy's survivors. The critical check for Clan Storm Hornet is 11 (6+5), for 2 events. On 9 (6+3), it encircles the enemy, but finds no one left to capture. On 8 (2+6), it encircles the enemy, but finds no one left to capture. The space force of Dalessa Ascendancy is wiped out. Dalessa Ascendancy captures 1.53 FP from Clan Storm Hornet. The interdiction by Clan Storm Hornet is broken."
        - text: "Round 2. The troops of Dalessa Ascendancy land. On the ground, Dalessa Ascendancy deals 7.75 FP and Clan Storm Hornet deals 40 FP. The critical check for Clan Storm Hornet is 9 (5+4), for 1 event. On 4 (2+2), its commander gets the measure of the enemy, for +1 on later rolls. The force of Dalessa Ascendancy is wiped out."
        - heading: Salvage
        - text: "41.24 FP of wreckage lay on the field. A roll of 8 (6+2), at +15 for an invasion, saves 23% of it, which rounds to 9.5 RP. Clan Storm Hornet gets 9.5 RP. Dalessa Ascendancy is paid 1.53 RP for the FP that it captured."
        - heading: Outcome
        - text: Merek stays with Clan Storm Hornet.
      place: "3027"
      factions:
        - dalessa
        - hornet
      data:
        action: invasion
        world: Merek
        owner: hornet
        resumed: false
        forces:
          - factions:
              - dalessa
            attacking: true
            units:
              - faction: dalessa
                name: 22nd Corane Guards
                type: heavy mech regiment
                skill: regular
                before: 10.93
                after: 0
              - faction: dalessa
                name: 22nd Talia Hussars
                type: light mech regiment
                skill: veteran
                before: 8.44
                after: 0
              - faction: dalessa
                name: 18th Quinito Aerospace Wing
                type: aerospace wing
                skill: veteran
                before: 5.74
                after: 0
              - faction: dalessa
                name: 2nd Corane Interceptors
                type: aerospace wing
                skill: regular
                before: 3.38
                after: 0
            lost: 28.49
            result: lost
          - factions:
              - hornet
            attacking: false
            units:
              - faction: hornet
                name: 20th Aris Guards Cluster
                type: battle cluster
                skill: veteran
                before: 14.06
                after: 12.7
              - faction: hornet
                name: 8th Merek Battle Cluster
                type: battle cluster
                skill: regular
                before: 11.75
                after: 10.61
              - faction: hornet
                name: 4th Merek Garrison Cluster
                type: second-line cluster
                skill: veteran
                before: 9.69
                after: 8.75
              - faction: hornet
                name: 14th Anito Garrison Cluster
                type: second-line cluster
                skill: elite
                before: 8.63
                after: 7.79
              - faction: hornet
                name: 23rd Marevov Prime Garrison Cluster
                type: second-line cluster
                skill: regular
                before: 7.75
                after: 7
              - faction: hornet
                name: 13th Merek Wing Cluster
                type: aerospace cluster
                skill: veteran
                before: 7.19
                after: 4.69
              - faction: hornet
                name: 4th Anito Provisional Cluster
                type: second-line cluster
                skill: veteran
                before: 6.88
                after: 6.2
              - faction: hornet
                name: 23rd Merek Wing Cluster
                type: aerospace cluster
                skill: veteran
                before: 6.56
                after: 4.3
              - faction: hornet
                name: 5th Marevov Prime Wing Cluster
                type: aerospace cluster
                skill: veteran
                before: 6.56
                after: 4.3
              - faction: hornet
                name: 7th Aris Garrison Cluster
                type: second-line cluster
                skill: regular
                before: 6.5
                after: 5.87
            lost: 13.36
            result: ~
        exchanges:
          - round: 1
            arena: space
            volleys:
              - role: dalessa
                fp: 9.12
                held_back: 0
                roll:
                  purpose: space combat
                  place: merek
                  round: 1
                  role: dalessa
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
                target: hornet
                checks:
                  - roll:
                      purpose: space critical check
                      place: merek
                      round: 1
                      role: dalessa
                      count: 0
                      sides: 6
                      faces:
                        - 3
                        - 6
                      forced: ~
                      reason: ""
                    against: hornet
                    blunder: false
                    events:
                      - roll:
                          purpose: space critical event
                          place: merek
                          round: 1
                          role: dalessa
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
                  hornet: 0
                dealt_to:
                  hornet: 5
                dealt: 5
                taken: 10.25
                lost: 9.12
                captured_by: {}
                recovered: 0
                destroyed: true
                disrupted: false
                routed: false
              - role: hornet
                fp: 20.31
                held_back: 0
                roll:
                  purpose: space combat
                  place: merek
                  round: 1
                  role: hornet
                  count: 0
                  sides: 6
                  faces:
                    - 6
                    - 2
                  forced: ~
                  reason: ""
                modifier: 0
                total: 8
                percent: 50
                target: dalessa
                checks:
                  - roll:
                      purpose: space critical check
                      place: merek
                      round: 1
                      role: hornet
                      count: 0
                      sides: 6
                      faces:
                        - 6
                        - 5
                      forced: ~
                      reason: ""
                    against: dalessa
                    blunder: false
                    events:
                      - roll:
                          purpose: space critical event
                          place: merek
                          round: 1
                          role: hornet
                          count: 0
                          sides: 6
                          faces:
                            - 6
                            - 3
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
                          purpose: space critical event
                          place: merek
                          round: 1
                          role: hornet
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
                  dalessa: 0
                dealt_to:
                  dalessa: 10.25
                dealt: 10.25
                taken: 5
                lost: 5
                captured_by:
                  dalessa: 1.53
                recovered: 0.93
                destroyed: false
                disrupted: false
                routed: false
            winner: hornet
            tied: false
          - round: 2
            arena: ground
            volleys:
              - role: dalessa
                fp: 19.37
                held_back: 0
                roll:
                  purpose: ground combat
                  place: merek
                  round: 2
                  role: dalessa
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
                checks: []
                change_to:
                  hornet: 0
                dealt_to:
                  hornet: 7.75
                dealt: 7.75
                taken: 40
                lost: 19.37
                captured_by: {}
                recovered: 0
                destroyed: true
                disrupted: false
                routed: false
              - role: hornet
                fp: 79.97
                held_back: 0
                roll:
                  purpose: ground combat
                  place: merek
                  round: 2
                  role: hornet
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
                target: dalessa
                checks:
                  - roll:
                      purpose: ground critical check
                      place: merek
                      round: 2
                      role: hornet
                      count: 0
                      sides: 6
                      faces:
                        - 5
                        - 4
                      forced: ~
                      reason: ""
                    against: dalessa
                    blunder: false
                    events:
                      - roll:
                          purpose: ground critical event
                          place: merek
                          round: 2
                          role: hornet
                          count: 0
                          sides: 6
                          faces:
                            - 2
                            - 2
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
                  dalessa: 0
                dealt_to:
                  dalessa: 40
                dealt: 40
                taken: 7.75
                lost: 7.75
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
          - round: 1
            after: 1
            what: interdiction broken
            factions:
              - hornet
            name: ""
            roll: ~
            modifier: 0
            fp: ~
            escort_fp: ~
            why: ~
          - round: 2
            after: 1
            what: lands
            factions:
              - dalessa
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
          pool: 41.24
          roll:
            purpose: salvage
            place: merek
            round: 2
            role: ""
            count: 0
            sides: 6
            faces:
              - 6
              - 2
            forced: ~
            reason: ""
          percent: 23
          amount: 9.5
          raider_roll: ~
          raider_modifier: 0
          raider_percent: 0
          shares:
            hornet: 9.5
        captures:
          dalessa: 1.53
        result: lost
        conqueror: ~
    - kind: battle
      section: Battles
      page: battle-2927
      title: Invasion of Naror
      text: "Clan Storm Hornet took Naror from Dalessa Ascendancy after 1 ground battle. Losses, counting skill: Clan Storm Hornet 2.25 FP; Dalessa Ascendancy 4 FP."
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
              - 10th Anito Assault Cluster
              - assault cluster
              - veteran
              - "19.9"
              - "18.99"
            - - Clan Storm Hornet
              - 10th Merfall Guards Cluster
              - battle cluster
              - regular
              - "12.5"
              - "11.93"
            - - Clan Storm Hornet
              - 24th Anito Wing Cluster
              - aerospace cluster
              - regular
              - "6.59"
              - "6.29"
            - - Clan Storm Hornet
              - 5th Aris Wing Cluster
              - aerospace cluster
              - regular
              - "6.59"
              - "6.29"
            - - Clan Storm Hornet
              - 13th Selis Naval Star
              - jumpship flotilla
              - regular
              - "3.77"
              - "3.6"
            - - Dalessa Ascendancy
              - 8th Corane Light Horse
              - light mech regiment
              - regular
              - "4"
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
              - "49.35"
              - 6 (2+4)
              - 30%
              - −20%
              - "11.75"
              - "2.25"
              - ""
              - won
            - - "1"
              - ground
              - Dalessa Ascendancy
              - "4"
              - 8 (2+6)
              - 50%
              - +15%
              - "2.25"
              - "4"
              - ""
              - wiped out
        - text: "A side deals its share of the FP that it commits, changed by both sides' critical events and rounded to the nearest 0.25."
        - heading: How it went
        - text: "The troops of Clan Storm Hornet land. On the ground, Clan Storm Hornet deals 11.75 FP and Dalessa Ascendancy deals 2.25 FP. The critical check for Dalessa Ascendancy is 8 (4+4), for 1 event. On 7 (5+2), valour saves the day, with 15% more damage dealt and 20% less taken. The force of Dalessa Ascendancy is wiped out."
        - heading: Salvage
        - text: "6.25 FP of wreckage lay on the field. A roll of 7 (3+4), at +15 for an invasion, saves 22% of it, which rounds to 1.5 RP. Clan Storm Hornet gets 1.5 RP."
        - heading: Outcome
        - text: Naror now belongs to Clan Storm Hornet.
      place: "2927"
      factions:
        - hornet
        - dalessa
      data:
        action: invasion
        world: Naror
        owner: dalessa
        resumed: false
        forces:
          - factions:
              - hornet
            attacking: true
            units:
              - faction: hornet
                name: 10th Anito Assault Cluster
                type: assault cluster
                skill: veteran
                before: 19.9
                after: 18.99
              - faction: hornet
                name: 10th Merfall Guards Cluster
                type: battle cluster
                skill: regular
                before: 12.5
                after: 11.93
              - faction: hornet
                name: 24th Anito Wing Cluster
                type: aerospace cluster
                skill: regular
                before: 6.59
                after: 6.29
              - faction: hornet
                name: 5th Aris Wing Cluster
                type: aerospace cluster
                skill: regular
                before: 6.59
                after: 6.29
              - faction: hornet
                name: 13th Selis Naval Star
                type: jumpship flotilla
                skill: regular
                before: 3.77
                after: 3.6
            lost: 2.25
            result: won
          - factions:
              - dalessa
            attacking: false
            units:
              - faction: dalessa
                name: 8th Corane Light Horse
                type: light mech regiment
                skill: regular
                before: 4
                after: 0
            lost: 4
            result: ~
        exchanges:
          - round: 1
            arena: ground
            volleys:
              - role: hornet
                fp: 49.35
                held_back: 0
                roll:
                  purpose: ground combat
                  place: naror
                  round: 1
                  role: hornet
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
                target: dalessa
                checks: []
                change_to:
                  dalessa: -20
                dealt_to:
                  dalessa: 11.75
                dealt: 11.75
                taken: 2.25
                lost: 2.25
                captured_by: {}
                recovered: 0
                destroyed: false
                disrupted: false
                routed: false
              - role: dalessa
                fp: 4
                held_back: 0
                roll:
                  purpose: ground combat
                  place: naror
                  round: 1
                  role: dalessa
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
                target: hornet
                checks:
                  - roll:
                      purpose: ground critical check
                      place: naror
                      round: 1
                      role: dalessa
                      count: 0
                      sides: 6
                      faces:
                        - 4
                        - 4
                      forced: ~
                      reason: ""
                    against: hornet
                    blunder: false
                    events:
                      - roll:
                          purpose: ground critical event
                          place: naror
                          round: 1
                          role: dalessa
                          count: 0
                          sides: 6
                          faces:
                            - 5
                            - 2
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
                  hornet: 15
                dealt_to:
                  hornet: 2.25
                dealt: 2.25
                taken: 11.75
                lost: 4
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
          pool: 6.25
          roll:
            purpose: salvage
            place: naror
            round: 1
            role: ""
            count: 0
            sides: 6
            faces:
              - 3
              - 4
            forced: ~
            reason: ""
          percent: 22
          amount: 1.5
          raider_roll: ~
          raider_modifier: 0
          raider_percent: 0
          shares:
            hornet: 1.5
        captures: {}
        result: won
        conqueror: hornet
    - kind: battle
      section: Battles
      page: battle-2322
      title: Invasion of New Ilanami
      text: "Yorena Hegemony took New Ilanami, which no one held, without a shot fired."
      blocks:
        - heading: How it went
        - text: The troops of Yorena Hegemony land.
        - heading: Outcome
        - text: New Ilanami now belongs to Yorena Hegemony.
      place: "2322"
      factions:
        - yorena
      data:
        action: invasion
        world: New Ilanami
        owner: ~
        resumed: false
        forces:
          - factions:
              - yorena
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
              - yorena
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
        conqueror: yorena
    - kind: battle
      section: Battles
      page: battle-2327
      title: Raid on Alux
      text: "Carund Commonwealth raided Alux, held by Clan Storm Hornet, and met no resistance. The raiders carried off 0.25 RP."
      blocks:
        - heading: The approach
        - text: "The raiders needed 9 to slip past air defence and rolled 9 (3+6): they came in unseen. The muster roll was 4 (2+2), which allows 80% of the raiders' strength. No one turned out."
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
              - 3
              - 6
            forced: ~
            reason: ""
          transit_from: 9
          detected: false
          muster:
            purpose: raid muster
            place: alux/raid/carund
            round: 1
            role: carund
            count: 0
            sides: 6
            faces:
              - 2
              - 2
            forced: ~
            reason: ""
          muster_modifier: 0
          muster_percent: 80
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
      title: Raid on Palfield
      text: "Yorena Hegemony raided Palfield, held by Clan Storm Hornet, and the raid was beaten off. Losses, counting skill: Yorena Hegemony 5.5 FP; Clan Storm Hornet 1.76 FP."
      blocks:
        - heading: The approach
        - text: "The raiders needed 9 to slip past air defence and rolled 6 (1+5): they were detected. The muster roll was 6 (1+5), which allows 100% of the raiders' strength. 9.25 FP turned out to meet them. Space forces that caught them on the way down count toward that, and fight in the same exchange as any troops."
        - heading: Forces
        - table:
            - - Faction
              - Unit
              - Type
              - Skill
              - FP before
              - FP after
            - - Yorena Hegemony
              - 17th Rosinane Cavaliers
              - medium mech regiment
              - regular
              - "9.25"
              - "3.75"
            - - Clan Storm Hornet
              - "The garrison's muster"
              - ""
              - ""
              - "9.25"
              - "7.49"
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
              - Yorena Hegemony
              - "9.25"
              - 4 (2+2)
              - 20%
              - ""
              - "1.75"
              - "6"
              - "0.5"
              - disrupted
            - - "1"
              - raid
              - Clan Storm Hornet
              - "9.25"
              - 11 (5+6)
              - 65%
              - ""
              - "6"
              - "1.75"
              - ""
              - won
        - text: "A side deals its share of the FP that it commits, changed by both sides' critical events and rounded to the nearest 0.25. Damage control recovers a part of each surviving unit's loss, rounded before skill."
        - heading: How it went
        - text: "In a running fight from orbit to the surface, Yorena Hegemony deals 1.75 FP and Clan Storm Hornet deals 6 FP. The critical check for Clan Storm Hornet is 6 (2+4), and nothing comes of it. The force of Yorena Hegemony is thrown into disorder."
        - heading: Salvage
        - text: "7.75 FP of wreckage lay on the field. A roll of 4 (2+2), at +5 for a raid, saves 9% of it, which rounds to 0.75 RP. The raiders rolled 2 (1+1) to carry off 10%. Clan Storm Hornet gets 0.75 RP."
      place: "2726"
      factions:
        - yorena
        - hornet
      data:
        action: raid
        world: Palfield
        owner: hornet
        resumed: false
        forces:
          - factions:
              - yorena
            attacking: true
            units:
              - faction: yorena
                name: 17th Rosinane Cavaliers
                type: medium mech regiment
                skill: regular
                before: 9.25
                after: 3.75
            lost: 5.5
            result: lost
          - factions:
              - hornet
            attacking: false
            units: []
            lost: 1.76
            result: ~
        exchanges:
          - round: 1
            arena: ground
            volleys:
              - role: yorena
                fp: 9.25
                held_back: 0
                roll:
                  purpose: ground combat
                  place: palfield/raid/yorena
                  round: 1
                  role: yorena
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
                target: hornet
                checks: []
                change_to:
                  hornet: 0
                dealt_to:
                  hornet: 1.75
                dealt: 1.75
                taken: 6
                lost: 6
                captured_by: {}
                recovered: 0.5
                destroyed: false
                disrupted: true
                routed: false
              - role: hornet
                fp: 9.25
                held_back: 0
                roll:
                  purpose: ground combat
                  place: palfield/raid/yorena
                  round: 1
                  role: hornet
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
                target: yorena
                checks:
                  - roll:
                      purpose: ground critical check
                      place: palfield/raid/yorena
                      round: 1
                      role: hornet
                      count: 0
                      sides: 6
                      faces:
                        - 2
                        - 4
                      forced: ~
                      reason: ""
                    against: yorena
                    blunder: false
                    events: []
                    forced_retreat: false
                change_to:
                  yorena: 0
                dealt_to:
                  yorena: 6
                dealt: 6
                taken: 1.75
                lost: 1.75
                captured_by: {}
                recovered: 0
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
            place: palfield/raid/yorena
            round: 1
            role: yorena
            count: 0
            sides: 6
            faces:
              - 1
              - 5
            forced: ~
            reason: ""
          transit_from: 9
          detected: true
          muster:
            purpose: raid muster
            place: palfield/raid/yorena
            round: 1
            role: yorena
            count: 0
            sides: 6
            faces:
              - 1
              - 5
            forced: ~
            reason: ""
          muster_modifier: 0
          muster_percent: 100
          mustered: 9.25
          intercepted: true
          loot: 0
          demolition: ~
          destroyed: false
        rounding_step: 0.25
        salvage:
          pool: 7.75
          roll:
            purpose: salvage
            place: palfield/raid/yorena
            round: 1
            role: ""
            count: 0
            sides: 6
            faces:
              - 2
              - 2
            forced: ~
            reason: ""
          percent: 9
          amount: 0.75
          raider_roll:
            purpose: raid salvage
            place: palfield/raid/yorena
            round: 1
            role: yorena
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
            yorena: 0
            hornet: 0.75
        captures: {}
        result: lost
        conqueror: ~
    - kind: status_changed
      section: Realms
      text: "Hex 2927 (Naror, New Alumash and Yaralov) is no longer contested."
      place: "2927"
      factions:
        - hornet
      data:
        status: contested
        begins: false
        worlds:
          - Naror
          - New Alumash
          - Yaralov
  rolls:
    - purpose: ground combat
      place: merek
      round: 2
      role: dalessa
      faces:
        - 6
        - 1
    - purpose: ground combat
      place: merek
      round: 2
      role: hornet
      faces:
        - 2
        - 6
    - purpose: ground combat
      place: naror
      round: 1
      role: dalessa
      faces:
        - 2
        - 6
    - purpose: ground combat
      place: naror
      round: 1
      role: hornet
      faces:
        - 2
        - 4
    - purpose: ground combat
      place: palfield/raid/yorena
      round: 1
      role: hornet
      faces:
        - 5
        - 6
    - purpose: ground combat
      place: palfield/raid/yorena
      round: 1
      role: yorena
      faces:
        - 2
        - 2
    - purpose: ground critical check
      place: merek
      round: 2
      role: hornet
      faces:
        - 5
        - 4
    - purpose: ground critical check
      place: naror
      round: 1
      role: dalessa
      faces:
        - 4
        - 4
    - purpose: ground critical check
      place: palfield/raid/yorena
      round: 1
      role: hornet
      faces:
        - 2
        - 4
    - purpose: ground critical event
      place: merek
      round: 2
      role: hornet
      faces:
        - 2
        - 2
    - purpose: ground critical event
      place: naror
      round: 1
      role: dalessa
      faces:
        - 5
        - 2
    - purpose: raid muster
      place: alux/raid/carund
      round: 1
      role: carund
      faces:
        - 2
        - 2
    - purpose: raid muster
      place: palfield/raid/yorena
      round: 1
      role: yorena
      faces:
        - 1
        - 5
    - purpose: raid salvage
      place: palfield/raid/yorena
      round: 1
      role: yorena
      faces:
        - 1
        - 1
    - purpose: raid transit
      place: alux/raid/carund
      round: 1
      role: carund
      faces:
        - 3
        - 6
    - purpose: raid transit
      place: palfield/raid/yorena
      round: 1
      role: yorena
      faces:
        - 1
        - 5
    - purpose: salvage
      place: merek
      round: 2
      faces:
        - 6
        - 2
    - purpose: salvage
      place: naror
      round: 1
      faces:
        - 3
        - 4
    - purpose: salvage
      place: palfield/raid/yorena
      round: 1
      faces:
        - 2
        - 2
    - purpose: space combat
      place: merek
      round: 1
      role: dalessa
      faces:
        - 5
        - 4
    - purpose: space combat
      place: merek
      round: 1
      role: hornet
      faces:
        - 6
        - 2
    - purpose: space critical check
      place: merek
      round: 1
      role: dalessa
      faces:
        - 3
        - 6
    - purpose: space critical check
      place: merek
      round: 1
      role: hornet
      faces:
        - 6
        - 5
    - purpose: space critical event
      place: merek
      round: 1
      role: dalessa
      faces:
        - 4
        - 4
    - purpose: space critical event
      place: merek
      round: 1
      role: hornet
      faces:
        - 6
        - 3
    - purpose: space critical event
      place: merek
      round: 1
      role: hornet
      count: 1
      faces:
        - 2
        - 6
