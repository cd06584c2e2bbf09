campaign: the-example-war
faction: yorena
turn: 1
password: 6w7r-2p41-narz-kpx3
orders:
  - invade: Fenevora
    with: 24th Narette Ironsides
  - raid: Perburg
    with: 7th Salfield Armor
    for: resources
  - move: 13th Narina Highlanders
    avoid_hostile: true
    to: Yorena
  - move: 17th Falport III Uhlans
    avoid_hostile: true
    to: Karerande
  - move: 23rd Elami Lancers
    avoid_hostile: true
    to: Rosinane
  - move: 20th Narina Strike Wing
    avoid_hostile: true
    to: Port Garfield
  - build: medium mech company
    count: 4
    at: Karerande
  - build: aerospace wing
    fp: 3
    at: Yorena
  - upgrade: Sarby
standing: {}
# Sent 0-bot-20261225-120445-661125
