campaign: the-example-war
faction: ulai
turn: 2
password: 42f7-tdsv-wp8j-12mc
orders:
  - invade: Delimessa
    with: "20th Lanurora's World Rangers"
  - raid: Karito
    with: "15th Lanurora's World Regulars"
    for: recon
  - move: 9th Eronhaven Panzers
    avoid_hostile: true
    to: Amstad
  - move: 14th Eronhaven Chasseurs
    avoid_hostile: true
    to: Lorurena IV
  - build: medium mech company
    count: 2
    at: Ulai
standing: {}
# Sent 0-bot-20261225-112527-792433
