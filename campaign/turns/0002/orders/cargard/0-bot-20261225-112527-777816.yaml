campaign: the-example-war
faction: cargard
turn: 2
password: 3zse-28f0-j9s0-bq6d
orders:
  - invade: Winito
    break_attempts: 2
    with: 23rd Belureth Cuirassiers
  - raid: Borford
    with: 21st Nareth Armor
    for: resources
  - build: heavy mech company
    count: 3
    at: Cargard
  - build: aerospace wing
    fp: 3
    at: Cargard
standing: {}
# Sent 0-bot-20261225-112527-777816
