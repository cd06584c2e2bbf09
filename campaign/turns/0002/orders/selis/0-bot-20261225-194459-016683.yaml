campaign: the-example-war
faction: selis
turn: 2
password: xnra-xjyk-wgw3-tfhs
orders:
  - travel: c-an243hsb
    to: Ranis
  - invade: Fenium
    with: 14th Doris Task Force
  - raid: Boronar
    with: 3rd Rosen Uhlans
    for: recon
  - move: 18th Rosen Armored Cavalry
    avoid_hostile: true
    to: Calena
  - move: 23rd Rosen Armor
    avoid_hostile: true
    to: Kalurito
  - move: 2nd Naressa Picket Squadron
    to: Shanfall
  - build: heavy mech company
    at: Selis
standing: {}
# Sent 0-bot-20261225-194459-016683
