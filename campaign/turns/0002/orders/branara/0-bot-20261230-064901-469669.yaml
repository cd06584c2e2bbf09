campaign: the-example-war
faction: branara
turn: 2
password: 0p6h-zfej-3fss-r8my
orders:
  - charter: 6.49
  - invade: Luneth
    with:
      - 11th Haruldale Cavaliers
      - 11th Noredai Escort Group
  - raid: Dunande
    with: 18th Amedica Armored Cavalry
    for: destroy
    target: military factory
  - move: 8th Amedica Dragoons
    avoid_hostile: true
    to: Valeva
  - build: heavy mech company
    at: Branara
standing: {}
# Sent 0-bot-20261230-064901-469669
