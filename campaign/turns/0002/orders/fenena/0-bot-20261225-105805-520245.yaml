campaign: the-example-war
faction: fenena
turn: 2
password: 9cr8-f855-n4cv-adhv
orders:
  - move: 18th Galen Armored Cavalry
    avoid_hostile: true
    to: Balund Prime
  - move: 1st Noria Regulars
    avoid_hostile: true
    to: Carane
  - build: assault mech company
    at: Fenena
standing: {}
# Sent 0-bot-20261225-105805-520245
