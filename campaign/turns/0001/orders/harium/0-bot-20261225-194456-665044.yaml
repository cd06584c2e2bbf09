campaign: the-example-war
faction: harium
turn: 1
password: q0y1-6m74-cmep-t52s
orders:
  - character: Marshal Selon
    vip: head of state
  - invade: Ulovek
    with: 4th Elami Grenadiers
  - raid: Shanfall
    with: 7th Dorholm Chasseurs
    for: resources
  - move: 13th Dorholm Highlanders
    avoid_hostile: true
    to: Ishstad
  - move: 18th Lunstad Cuirassiers
    avoid_hostile: true
    to: Quinov
  - build: heavy mech company
    at: Harium
  - build: aerospace wing
    fp: 3
    at: Harium
standing: {}
# Sent 0-bot-20261225-194456-665044
