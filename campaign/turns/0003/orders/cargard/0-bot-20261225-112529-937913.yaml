campaign: the-example-war
faction: cargard
turn: 3
password: j4qq-4w20-9vr3-c5cq
orders:
  - invade: Sarux
    with:
      - 22nd Yorium Brigade
      - 7th New Miren Cuirassiers
      - 11th New Miren Interceptors
      - 14th Joridette Flotilla
      - 11th Yorium Strike Wing
      - 23rd Harami Flotilla
  - raid: Borford
    with: 21st Nareth Armor
    for: recon
  - build: medium mech company
    count: 4
    at: Mirina
  - build: aerospace wing
    fp: 3
    at: Cargard
  - improve: Ranano
    with: military factory
standing: {}
# Sent 0-bot-20261225-112529-937913
