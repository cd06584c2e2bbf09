campaign: the-example-war
faction: miralen
turn: 3
password: 7edg-3wbp-t08n-2r8n
orders:
  - invade: Lorina
    with: 17th Haria Dragoons
  - raid: "Merion's Landing"
    with: 6th Delos Uhlans
    for: recon
  - disrupt: "Merion's Landing"
    with: 14th Jorito Flotilla
  - move: 17th Halica Heavy Guards
    avoid_hostile: true
    to: Yorumheim
  - build: heavy mech company
    at: Miralen
  - build: aerospace wing
    fp: 3
    at: Miralen
standing: {}
# Sent 0-bot-20261225-161346-335291
