campaign: the-example-war
faction: lanus
turn: 1
password: 1at6-1bft-757g-x4q6
orders:
  - invade: Dalildale
    with:
      - 18th Narane Task Force
      - 16th Valon Flotilla
  - raid: Ranion
    with: 22nd Dalus Chasseurs
    for: resources
  - move: 23rd Valon Panzers
    avoid_hostile: true
    to: Fenia
  - move: 11th Lanus Fusiliers
    avoid_hostile: true
    to: Sarux
  - build: heavy mech company
    at: Lanus
standing: {}
# Sent 0-bot-20261225-112525-580507
