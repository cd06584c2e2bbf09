campaign: the-example-war
faction: garette
turn: 2
password: qd07-mjns-m8vp-menc
orders:
  - invade: Thalidai
    with: 2nd Quinane Guards
  - raid: Valeva
    with: 3rd New Lanande Regulars
    for: recon
  - patrol: 11th Port Karica Flotilla
    also: Shanison Prime
  - move:
      - 13th Port Belstad Strike Wing
      - 11th Port Belstad Strike Wing
      - 20th Port Belstad Strike Wing
      - 15th Quinane Armor
    avoid_hostile: true
    to: Shanison Prime
  - build: medium mech company
    count: 2
    at: Garette
  - build: aerospace wing
    fp: 3
    at: Garette
standing: {}
# Sent 0-bot-20261230-064901-483938
