campaign: the-example-war
faction: shrike
turn: 2
password: aad0-6z5n-rx27-sw48
orders:
  - invade: Halora
    with: 22nd Rania Battle Cluster
  - raid: Ishstad
    with: 23rd Kesov Battle Cluster
    for: recon
  - recruit: Commandos
    at: Narisus
  - move: 7th Rania Battle Cluster
    avoid_hostile: true
    to: Boronar
  - move: 14th New Talena Provisional Cluster
    avoid_hostile: true
    to: Helessa
  - build: assault mech binary
    at: Narisus
  - build: aerospace wing
    fp: 3
    at: Narisus
standing: {}
# Sent 0-bot-20261225-194459-031270
