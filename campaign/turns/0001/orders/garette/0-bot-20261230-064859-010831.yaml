campaign: the-example-war
faction: garette
turn: 1
password: wzr3-m8f1-ab9a-tn57
orders:
  - character: Marshal Caros
    vip: head of state
  - invade: Ulis
    with: 14th Helium Lancers
  - raid: Valeva
    with: 3rd New Lanande Regulars
    for: resources
  - blockade: Valeva
    with: Memory of Helium
  - move: 3rd Quinane Combat Team
    avoid_hostile: true
    to: Faldale
  - build: light mech company
    count: 2
    at: Garette
  - build: aerospace wing
    fp: 3
    at: Garette
standing: {}
# Sent 0-bot-20261230-064859-010831
