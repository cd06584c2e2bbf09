campaign: the-example-war
faction: harium
turn: 3
password: 93bf-x07j-eq3r-b06s
orders:
  - invade: Lunport
    with:
      - 13th New Karimos Cuirassiers
      - 14th New Karimos Panzers
      - 21st New Quinimena Picket Squadron
      - 3rd Elami Interceptors
  - raid: Shanfall
    with: 7th Dorholm Chasseurs
    for: recon
  - train: Wrath of Elami
  - build: medium mech company
    count: 2
    at: Harium
  - build: aerospace wing
    fp: 3
    at: Harium
standing: {}
# Sent 0-bot-20261225-194501-358439
