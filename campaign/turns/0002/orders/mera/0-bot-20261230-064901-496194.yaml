campaign: the-example-war
faction: mera
turn: 2
password: be25-2p51-e85v-ce4m
orders:
  - charter: 1.53
  - invade: Shanison Prime
    with:
      - 1st Ranfall Uhlans
      - 3rd Kaldale Regulars
      - "18th Ishito's World Light Horse"
      - 23rd Eros Aerospace Wing
      - 16th St. Ulia Escort Group
      - 16th Ranfall Aerospace Wing
  - raid: Wesette
    with: 13th Yaranion Fusiliers
    for: recon
  - move: 23rd Eros Fusiliers
    avoid_hostile: true
    to: Belis
  - build: medium mech company
    count: 4
    at: Mera
  - build: aerospace wing
    fp: 3
    at: Mera
standing: {}
# Sent 0-bot-20261230-064901-496194
