campaign: the-example-war
faction: shrike
turn: 3
password: tsgx-cv0w-eg7x-2mnh
orders:
  - invade: Ulurheim
    with:
      - 4th New Talena Assault Cluster
      - 24th Boronar Galaxy
      - 24th Anford IV Transport Star
  - move: 4th Haliren Garrison Cluster
    avoid_hostile: true
    to: Jorgard
  - move: 1st Ranena Guards Cluster
    avoid_hostile: true
    to: Ranena
  - build: heavy mech binary
    at: Narisus
  - build: aerospace wing
    fp: 3
    at: Narisus
standing: {}
# Sent 0-bot-20261225-194501-379971
