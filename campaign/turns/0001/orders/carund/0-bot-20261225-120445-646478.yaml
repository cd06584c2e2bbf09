campaign: the-example-war
faction: carund
turn: 1
password: 6amf-p2yd-nah9-taxj
orders:
  - invade: Torina
    with: 15th Arito III Guards
  - raid: Alux
    with: 17th Palane Prime Lancers
    for: recon
  - move: 2nd Delhaven Jaegers
    avoid_hostile: true
    to: Perburg
  - move: 19th Alar IV Guards
    avoid_hostile: true
    to: Vorarar
  - build: assault mech company
    at: Carund
standing: {}
# Sent 0-bot-20261225-120445-646478
