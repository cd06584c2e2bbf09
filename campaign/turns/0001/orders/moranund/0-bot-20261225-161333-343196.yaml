campaign: the-example-war
faction: moranund
turn: 1
password: qz3c-2j53-ekk5-hxe5
orders:
  - character: Marshal Ilar
    vip: head of state
  - move: 10th Karami Armored Cavalry
    avoid_hostile: true
    to: Arport
  - move: 17th Faleron Borderers
    avoid_hostile: true
    to: Harito
  - build: medium mech company
    count: 2
    at: Moranund
standing: {}
# Sent 0-bot-20261225-161333-343196
