campaign: the-example-war
faction: yorena
turn: 3
password: mhge-9ygt-y109-9a53
orders:
  - invade: Palfield
    with:
      - 22nd Anor Regulars
      - 14th Rosinane Panzers
      - 17th Karerande Interceptors
      - 21st Falport III Interceptors
      - 15th Falport III Strike Wing
  - raid: Perburg
    with: 16th Salfield Panzers
    for: recon
  - move: 22nd Sarby Grenadiers
    avoid_hostile: true
    to: Sarby
  - build: light mech company
    count: 5
    at: Karerande
  - build: aerospace wing
    fp: 3
    at: Yorena
standing: {}
# Sent 0-bot-20261225-120450-989376
