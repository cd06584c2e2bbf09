campaign: the-example-war
faction: cargard
turn: 1
password: djqg-4w5s-39w2-d45w
orders:
  - invade: Noruron
    with: 23rd Galgard Lancers
  - raid: Winito
    with: "14th Ishek's World Fusiliers"
    for: recon
  - move: 1st Galgard Panzers
    avoid_hostile: true
    to: Belureth
  - move: 21st Dalildale Armor
    avoid_hostile: true
    to: Harami
  - move: 18th Galgard Armored Cavalry
    avoid_hostile: true
    to: Karito
  - move:
      - 21st Belureth Aerospace Wing
      - 15th Falomara Brigade
      - 23rd Belureth Cuirassiers
    avoid_hostile: true
    to: Karito
  - build: light mech company
    count: 5
    at: Cargard
  - build: aerospace wing
    fp: 3
    at: Cargard
standing: {}
# Sent 0-bot-20261225-112525-575876
