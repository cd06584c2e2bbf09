campaign: the-example-war
faction: jorov
turn: 3
password: sx9n-29ea-q67p-fx27
orders:
  - invade: Harfield
    with:
      - 9th Ishby Cavaliers
      - 24th Jorette Uhlans
      - 18th Ranami Picket Squadron
  - raid: Narus
    with: 6th Erund Uhlans
    for: destroy
    target: military factory
  - move: 4th Belande Lancers
    avoid_hostile: true
    to: Alux
  - move: 16th Shanulen Jaegers
    avoid_hostile: true
    to: Malash
  - build: heavy mech company
    count: 4
    at: Garov
  - build: medium mech company
    at: Jorov
  - build: aerospace wing
    fp: 3
    at: Jorov
standing: {}
# Sent 0-bot-20261225-105808-525386
