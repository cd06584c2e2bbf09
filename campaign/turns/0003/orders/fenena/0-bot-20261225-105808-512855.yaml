campaign: the-example-war
faction: fenena
turn: 3
password: 7176-9s3b-3w5s-yt5a
orders:
  - invade: Zanby
    with:
      - 3rd Amstad Highlanders
      - 20th Harhaven Interceptors
      - 20th Anilash Picket Squadron
  - raid: Malash
    with: 20th Amstad Armor
    for: resources
  - build: assault mech company
    at: Fenena
standing: {}
# Sent 0-bot-20261225-105808-512855
