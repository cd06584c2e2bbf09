campaign: the-example-war
faction: mera
turn: 1
password: 03n4-504z-8hgs-a90z
orders:
  - character: Marshal Falfield
    vip: head of state
  - invade: New Quinette
    with: 23rd Eros Fusiliers
  - raid: Shanison Prime
    with: "18th Ishito's World Light Horse"
    for: recon
  - recon: Shanison Prime
    clandestine: true
    with: 16th St. Ulia Escort Group
  - move: 2nd Rania Dragoons
    avoid_hostile: true
    to: Balimande
  - move: 8th Garessa Jaegers
    avoid_hostile: true
    to: Rosium
  - move:
      - 3rd Kaldale Regulars
      - 23rd Eros Aerospace Wing
      - 2nd Kaldale Armored Cavalry
      - 21st Kaldale Strike Wing
    avoid_hostile: true
    to: Belis
  - build: heavy mech company
    count: 3
    at: Borulane
  - build: aerospace wing
    fp: 3
    at: Mera
standing: {}
# Sent 0-bot-20261230-064859-022859
