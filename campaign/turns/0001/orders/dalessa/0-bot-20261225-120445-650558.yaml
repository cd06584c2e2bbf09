campaign: the-example-war
faction: dalessa
turn: 1
password: 95q0-1ye6-tfx3-na9x
orders:
  - invade: Naror
    with:
      - 22nd Corane Guards
      - 2nd Corane Interceptors
      - 18th Quinito Aerospace Wing
  - raid: Quineth
    with: 8th Corane Light Horse
    for: recon
  - move: 1st Corane Armored Cavalry
    avoid_hostile: true
    to: Dalessa
  - build: medium mech company
    count: 2
    at: Dalessa
standing: {}
# Sent 0-bot-20261225-120445-650558
