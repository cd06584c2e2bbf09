campaign: the-example-war
faction: eressa
turn: 3
password: t564-mj8t-pf1r-dzpg
orders:
  - raid: Garov
    with: 23rd New Anholm Lancers
    for: destroy
    target: military factory
  - build: assault mech company
    at: Eressa
standing: {}
# Sent 0-bot-20261225-105808-502654
