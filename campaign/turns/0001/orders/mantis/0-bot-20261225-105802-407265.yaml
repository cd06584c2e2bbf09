campaign: the-example-war
faction: mantis
turn: 1
password: kzea-ptnd-fh2e-bj67
orders:
  - invade: Zanov
    with: 23rd Galane Assault Cluster
  - raid: Alux
    with: 20th Harfield Guards Cluster
    for: resources
  - move: 15th Ranus Provisional Cluster
    avoid_hostile: true
    to: Harfield
  - build: heavy mech binary
    at: Narus
standing: {}
# Sent 0-bot-20261225-105802-407265
