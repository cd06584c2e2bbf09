campaign: the-example-war
faction: fenena
turn: 1
password: ndmz-1vtp-yt43-zj17
orders:
  - invade: Quinar
    with:
      - 10th Galen Highlanders
      - 20th Anilash Picket Squadron
      - 20th Harhaven Interceptors
  - raid: Zanby
    with: 21st Galen Armor
    for: resources
  - build: medium mech company
    count: 2
    at: Fenena
standing: {}
# Sent 0-bot-20261225-105802-397836
