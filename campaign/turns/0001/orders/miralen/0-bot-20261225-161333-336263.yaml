campaign: the-example-war
faction: miralen
turn: 1
password: h36s-v1p3-aydy-gxzm
orders:
  - character: Marshal Merevus
    vip: head of state
  - charter: 1.13
  - raid: Arport
    with: 6th Delos Uhlans
    for: resources
    pirate: true
  - move: 23rd Halica Armored Cavalry
    avoid_hostile: true
    to: Ilette III
  - move: 17th Haria Dragoons
    avoid_hostile: true
    to: Jorito
  - build: light mech company
    count: 2
    at: Miralen
  - build: aerospace wing
    fp: 3
    at: Miralen
standing: {}
# Sent 0-bot-20261225-161333-336263
