campaign: the-example-war
faction: hornet
turn: 3
password: 9nja-br63-vz4y-qxnt
orders:
  - invade: Vorarar
    with:
      - 1st Merfall Assault Cluster
      - 5th Corovby Guards Cluster
      - 8th Merek Wing Cluster
      - 20th Merek Wing Cluster
  - raid: Narina
    with: 4th Merek Garrison Cluster
    for: recon
  - build: medium mech binary
    at: Galmark
  - build: aerospace wing
    fp: 3
    at: Galmark
standing: {}
# Sent 0-bot-20261225-120450-981421
