campaign: the-example-war
faction: moranund
turn: 2
password: a1nk-fwm6-kdh5-w156
orders:
  - raid: Kalgard
    with: 6th Arport Light Horse
    for: resources
  - disrupt: Kalgard
    clandestine: true
    with: Star of Norar
  - move: 17th Karami Heavy Guards
    avoid_hostile: true
    to: Maleth
  - build: light mech company
    count: 2
    at: Moranund
standing: {}
# Sent 0-bot-20261225-161340-134664
