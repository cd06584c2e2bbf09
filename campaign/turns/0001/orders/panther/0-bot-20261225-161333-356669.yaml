campaign: the-example-war
faction: panther
turn: 1
password: t8qm-5v8b-dhqp-9ry2
orders:
  - character: Marshal Peridwick
    vip: head of state
  - invade: Winica
    with: 10th Halux Talon Cluster
  - raid: Narmont
    with: 3rd Erdale Talon Cluster
    for: resources
  - disrupt: Narmont
    with: 13th New Wesash Naval Star
  - move: 8th Yarus Garrison Cluster
    avoid_hostile: true
    to: Carito
  - move: 19th New Quinon Battle Cluster
    avoid_hostile: true
    to: Erdale
  - build: medium mech binary
    at: Marica
standing: {}
# Sent 0-bot-20261225-161333-356669
