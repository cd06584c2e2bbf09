campaign: the-example-war
faction: carund
turn: 3
password: nbxc-p9y9-wdxz-4brb
orders:
  - invade: "Helami's Landing"
    with:
      - 14th Halgard Highlanders
      - 19th Palane Prime Ironsides
      - "Sword of Garito's Landing"
  - raid: Alux
    with: 17th Palane Prime Lancers
    for: resources
  - build: light mech company
    count: 2
    at: Carund
standing: {}
# Sent 0-bot-20261225-120450-965888
