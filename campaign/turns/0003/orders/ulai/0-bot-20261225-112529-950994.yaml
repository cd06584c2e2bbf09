campaign: the-example-war
faction: ulai
turn: 3
password: 3pkj-dj09-448z-431f
orders:
  - raid: Ishux
    with: "22nd Lanurora's World Panzers"
    for: recon
  - move: "20th Lanurora's World Rangers"
    avoid_hostile: true
    to: New Zanessa
  - build: medium mech company
    count: 2
    at: Ulai
standing: {}
# Sent 0-bot-20261225-112529-950994
