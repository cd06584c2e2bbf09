campaign: the-example-war
faction: carund
turn: 2
password: a89w-hkrj-9t4p-7dye
orders:
  - raid: Alux
    with: 17th Palane Prime Lancers
    for: resources
  - build: assault mech company
    at: Carund
standing: {}
# Sent 0-bot-20261225-120448-309394
