campaign: the-example-war
faction: hornet
turn: 1
password: 9f3g-7005-84ye-xe8k
orders:
  - invade: New Alumash
    with:
      - 10th Anito Assault Cluster
      - 1st Marevov Prime Assault Cluster
      - 13th Selis Naval Star
      - 5th Aris Wing Cluster
      - 24th Anito Wing Cluster
  - move: 13th New Talevia Assault Cluster
    avoid_hostile: true
    to: Ashedito
  - move: 15th Branina Battle Cluster
    avoid_hostile: true
    to: Ashurov Prime
  - build: light mech binary
    count: 2
    at: Galmark
  - build: aerospace wing
    fp: 3
    at: Galmark
standing: {}
# Sent 0-bot-20261225-120445-654438
