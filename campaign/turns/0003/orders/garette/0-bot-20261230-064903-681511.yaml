campaign: the-example-war
faction: garette
turn: 3
password: eqam-rxb0-cec4-vfg1
orders:
  - ally: orca
  - invade: Valeva
    with:
      - 3rd New Lanande Regulars
      - Memory of Helium
  - raid: Borulane
    with: 6th Loressa Armor
    for: destroy
    target: military factory
  - move: 2nd Quinane Guards
    avoid_hostile: true
    to: Mirash
  - build: medium mech company
    count: 2
    at: Garette
  - build: aerospace wing
    fp: 3
    at: Garette
standing: {}
# Sent 0-bot-20261230-064903-681511
