campaign: the-example-war
faction: orca
turn: 2
password: ee17-bsds-2vre-f52h
orders:
  - ally: garette
  - raid: Yarburg
    with: 7th Selar Striker Cluster
    for: resources
  - build: medium mech binary
    at: Dunande
standing: {}
# Sent 0-bot-20261230-064901-506484
