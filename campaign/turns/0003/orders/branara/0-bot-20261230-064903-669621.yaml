campaign: the-example-war
faction: branara
turn: 3
password: bq8s-5hm6-f50g-2n8t
orders:
  - invade: Lorane Prime
    with: 8th Amedica Dragoons
  - disrupt: Luneth
    with: 11th Noredai Escort Group
  - bombard: Luneth
    with: "Sword of Delamford's Landing"
  - move: 11th Haruldale Cavaliers
    avoid_hostile: true
    to: "Delamford's Landing"
  - move: 20th Kalano Lancers
    avoid_hostile: true
    to: Valeva
  - build: medium mech company
    count: 2
    at: Branara
standing: {}
# Sent 0-bot-20261230-064903-669621
