campaign: the-example-war
faction: mantis
turn: 2
password: r0hk-868p-t2zx-ewzf
orders:
  - invade: Carfall
    with: 12th Ilor Keshik
  - raid: Alux
    with: 1st Jora Battle Cluster
    for: resources
  - move: 20th Harfield Guards Cluster
    avoid_hostile: true
    to: Balano
  - move: 3rd Ranus Assault Cluster
    avoid_hostile: true
    to: Jora
  - build: medium mech binary
    at: Narus
standing: {}
# Sent 0-bot-20261225-105805-541522
