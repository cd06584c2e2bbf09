campaign: the-example-war
faction: shrike
turn: 1
password: gqff-p0cr-tvk5-vbs0
orders:
  - character: Marshal Elux
    vip: head of state
  - invade: Lunobton
    with: 21st Deloba Guards Cluster
  - raid: Ishstad
    with: 6th Voros Striker Cluster
    for: recon
  - disrupt: Ishstad
    with: 24th Narisus Naval Star
  - move: 19th Falolia Battle Cluster
    avoid_hostile: true
    to: Anford IV
  - build: heavy mech binary
    at: Narisus
  - build: aerospace wing
    fp: 3
    at: Narisus
standing: {}
# Sent 0-bot-20261225-194456-681959
