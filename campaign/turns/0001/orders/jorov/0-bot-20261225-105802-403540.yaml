campaign: the-example-war
faction: jorov
turn: 1
password: 3wrc-91bw-4bkg-95mp
orders:
  - invade: Balande
    with: 4th Carheim Cuirassiers
  - raid: Garisdale
    with: 20th Valen II Rangers
    for: recon
  - move: 7th Ishby Armor
    avoid_hostile: true
    to: Alux
  - move: 16th Shanulen Jaegers
    avoid_hostile: true
    to: Belande
  - move: 15th Galisica Light Horse
    avoid_hostile: true
    to: Dunelund
  - move: 11th Garov Heavy Guards
    avoid_hostile: true
    to: Erund
  - build: heavy mech company
    count: 3
    at: Jorov
  - build: aerospace wing
    fp: 3
    at: Jorov
  - improve: Yorora IV
    with: military factory
standing: {}
# Sent 0-bot-20261225-105802-403540
