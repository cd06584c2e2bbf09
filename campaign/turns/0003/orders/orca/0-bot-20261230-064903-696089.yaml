campaign: the-example-war
faction: orca
turn: 3
password: agp6-rqwn-g1g0-68ad
orders:
  - invade: Olstad
    with:
      - 10th Lanai Assault Cluster
      - 21st Galholm Keshik
      - Memory of Olus Survivors
      - 15th Rosis Wing Cluster
  - raid: Yarami
    with: 6th Rosis Provisional Cluster
    for: recon
    pirate: true
standing: {}
# Sent 0-bot-20261230-064903-696089
