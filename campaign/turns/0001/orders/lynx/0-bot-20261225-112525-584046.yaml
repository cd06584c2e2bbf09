campaign: the-example-war
faction: lynx
turn: 1
password: 3hha-pct4-5z4q-fq0q
orders:
  - invade: Garora
    with: 24th Ranion Keshik
  - move: 12th Sarito Garrison Cluster
    avoid_hostile: true
    to: Branis Prime
  - move: 11th Ilia II Provisional Cluster
    avoid_hostile: true
    to: Duniden
  - build: assault mech binary
    at: Sarito
standing: {}
# Sent 0-bot-20261225-112525-584046
