campaign: the-example-war
faction: corulux
turn: 1
password: gph5-bt7e-h43f-041s
orders:
  - character: Marshal Fenessa
    vip: head of state
  - charter: 0.23
  - invade: Tera
    with:
      - 12th Faldale III Cuirassiers
      - "11th Belium's World Lancers"
      - 9th Quinos Picket Squadron
      - 22nd Norium Aerospace Wing
  - raid: Helen
    with: 10th Corulux Highlanders
    for: recon
  - move: 16th Fenommont III Cavaliers
    avoid_hostile: true
    to: Loridburg
  - move: 8th Oron II Armor
    avoid_hostile: true
    to: Oren
  - move: 19th Norium Panzers
    avoid_hostile: true
    to: Palane II
  - move: 20th Calton Lancers
    avoid_hostile: true
    to: Narmont
  - build: medium mech company
    count: 4
    at: Corulux
  - build: aerospace wing
    fp: 3
    at: Corulux
standing: {}
# Sent 0-bot-20261225-161333-322514
