campaign: the-example-war
faction: branara
turn: 1
password: a747-h5w0-8qbf-jgjn
orders:
  - character: Marshal Branina
    vip: head of state
  - invade: Harium
    with: 14th Tamano Ironsides
  - raid: Luneth
    with: 20th Tamano Armored Cavalry
    for: recon
  - disrupt: Luneth
    with: 11th Noredai Escort Group
  - recruit: Commandos
    at: Branara
  - move: 16th Branara Chasseurs
    avoid_hostile: true
    to: Arena
  - build: heavy mech company
    at: Branara
standing: {}
# Sent 0-bot-20261230-064858-999571
