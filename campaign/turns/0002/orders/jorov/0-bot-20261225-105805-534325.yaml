campaign: the-example-war
faction: jorov
turn: 2
password: 9pet-bgp9-34s5-he9v
orders:
  - invade: Yorov
    with:
      - 20th Valen II Rangers
      - 16th Shanulen Jaegers
      - 22nd Ulumus Picket Squadron
      - 3rd Ranami Interceptors
  - raid: Harfield
    with: 9th Ishby Cavaliers
    for: recon
  - move: 6th Erund Uhlans
    avoid_hostile: true
    to: Garov
  - move: 13th Belande Armor
    avoid_hostile: true
    to: Zanolande II
  - build: assault mech company
    count: 2
    at: Garov
  - build: aerospace wing
    fp: 3
    at: Jorov
standing: {}
# Sent 0-bot-20261225-105805-534325
