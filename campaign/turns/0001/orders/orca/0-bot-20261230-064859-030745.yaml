campaign: the-example-war
faction: orca
turn: 1
password: w6tz-d7db-d4k0-r35x
orders:
  - character: Marshal Selena
    vip: head of state
  - invade: Rosium
    with:
      - 10th Lanai Assault Cluster
      - 10th Selar Assault Cluster
      - Memory of Olus
  - raid: Yarburg
    with: 6th Rosis Provisional Cluster
    for: recon
  - disrupt: Yarburg
    with: 1st Mala Naval Star
  - patrol: 19th Calisito Naval Star
    also: Galos
  - move: 4th Selar Guards Cluster
    avoid_hostile: true
    to: Galos
  - build: medium mech binary
    at: Dunande
standing: {}
# Sent 0-bot-20261230-064859-030745
