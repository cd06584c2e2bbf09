campaign: the-example-war
faction: dalessa
turn: 3
password: yg06-vacf-5p5v-1zy1
orders:
  - move: 1st Corane Armored Cavalry
    avoid_hostile: true
    to: Branora
  - build: medium mech company
    count: 2
    at: Dalessa
standing: {}
# Sent 0-bot-20261225-120450-973633
