campaign: the-example-war
faction: lanus
turn: 3
password: an98-r9qk-yy7h-16vv
orders:
  - invade: Galgard
    with:
      - 13th Thalholm Dragoons
      - 21st Narane Interceptors
      - 18th Sarux Picket Squadron
  - raid: Harami
    with: 21st Narane Dragoons
    for: recon
  - move: 22nd Dalus Chasseurs
    avoid_hostile: true
    to: Balora
  - move: 11th Valon Highlanders
    avoid_hostile: true
    to: Salane
  - build: assault mech company
    at: Lanus
  - improve: Maleth
    with: military factory
standing: {}
# Sent 0-bot-20261225-112529-943776
