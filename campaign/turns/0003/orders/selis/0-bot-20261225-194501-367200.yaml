campaign: the-example-war
faction: selis
turn: 3
password: tvpk-6qxc-szpx-q0b8
orders:
  - invade: Ulos
    with:
      - 4th Ilette Ironsides
      - 2nd Naressa Picket Squadron
  - build: medium mech company
    count: 2
    at: Selis
standing: {}
# Sent 0-bot-20261225-194501-367200
