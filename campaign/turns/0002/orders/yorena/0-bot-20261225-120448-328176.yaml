campaign: the-example-war
faction: yorena
turn: 2
password: evt2-yys9-y774-4jzj
orders:
  - invade: New Ilanami
    with: 22nd Sarby Grenadiers
  - raid: Palfield
    with: 17th Rosinane Cavaliers
    for: recon
  - build: heavy mech company
    count: 3
    at: Karerande
  - build: aerospace wing
    fp: 3
    at: Yorena
standing: {}
# Sent 0-bot-20261225-120448-328176
