campaign: the-example-war
faction: eressa
turn: 1
password: jr4r-atmm-hrs5-e6mg
orders:
  - invade: Thalar
    with: 17th St. Narande Cuirassiers
  - move: 22nd Ordale Highlanders
    avoid_hostile: true
    to: Eressa
  - move: 19th Talora Hussars
    avoid_hostile: true
    to: New Branholm
  - build: heavy mech company
    at: Eressa
standing: {}
# Sent 0-bot-20261225-105802-390747
