campaign: the-example-war
faction: hornet
turn: 2
password: sywb-bag9-3hte-kzmq
orders:
  - invade: Naror
    with:
      - 10th Anito Assault Cluster
      - 10th Merfall Guards Cluster
      - 5th Aris Wing Cluster
      - 24th Anito Wing Cluster
      - 13th Selis Naval Star
  - move: 11th Port Yoris Keshik
    avoid_hostile: true
    to: Branina
  - build: light mech binary
    count: 2
    at: Galmark
  - build: aerospace wing
    fp: 3
    at: Galmark
standing: {}
# Sent 0-bot-20261225-120448-323441
