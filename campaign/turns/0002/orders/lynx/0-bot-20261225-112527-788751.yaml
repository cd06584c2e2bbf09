campaign: the-example-war
faction: lynx
turn: 2
password: 5gjd-fdng-ggz4-ac4r
orders:
  - invade: Faladheim
    with: 17th Selami Keshik
  - raid: Balora
    with: 1st Selami Provisional Cluster
    for: resources
  - move: 8th Sarito Guards Cluster
    avoid_hostile: true
    to: Ilia II
  - move: 15th Ilia II Battle Cluster
    avoid_hostile: true
    to: Ishux
  - build: medium mech binary
    at: Sarito
standing: {}
# Sent 0-bot-20261225-112527-788751
