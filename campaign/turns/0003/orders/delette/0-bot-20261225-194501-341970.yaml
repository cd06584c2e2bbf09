campaign: the-example-war
faction: delette
turn: 3
password: zfqe-ksa0-34p4-9adh
orders:
  - recon: Jorgard
    with: 5th Luninux Flotilla
  - move: 6th Eror Panzers
    avoid_hostile: true
    to: Rosette Prime
  - build: heavy mech company
    at: Delette
standing: {}
# Sent 0-bot-20261225-194501-341970
