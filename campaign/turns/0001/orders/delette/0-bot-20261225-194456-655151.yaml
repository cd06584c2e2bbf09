campaign: the-example-war
faction: delette
turn: 1
password: t34r-kgda-aepg-na08
orders:
  - character: Marshal Talstad
    vip: head of state
  - charter: 1
  - raid: Jorgard
    with: 15th Kesford Jaegers
    for: recon
  - move: "8th Zelumheim's Landing Uhlans"
    avoid_hostile: true
    to: Branfield
  - move: 5th Ulica Armor
    avoid_hostile: true
    to: Keseren
  - build: medium mech company
    count: 2
    at: Delette
standing: {}
# Sent 0-bot-20261225-194456-655151
