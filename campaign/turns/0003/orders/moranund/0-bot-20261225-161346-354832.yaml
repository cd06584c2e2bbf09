campaign: the-example-war
faction: moranund
turn: 3
password: 5kc8-7sg9-shrv-fe0v
orders:
  - invade: Lorina
    with: 16th Orurande Regulars
  - raid: Palane II
    with: 17th Arport Armor
    for: recon
  - move: 6th Arula Ironsides
    avoid_hostile: true
    to: Arport
  - move: Star of Norar
    to: Arport
  - build: heavy mech company
    at: Moranund
standing: {}
# Sent 0-bot-20261225-161346-354832
