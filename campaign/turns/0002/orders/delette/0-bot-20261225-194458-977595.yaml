campaign: the-example-war
faction: delette
turn: 2
password: f5nk-dd39-bz1h-vem0
orders:
  - ally: selis
  - raid: Jorgard
    with: 15th Kesford Jaegers
    for: resources
  - patrol: 5th Luninux Flotilla
    also: "Zelumheim's Landing"
  - build: heavy mech company
    at: Delette
standing: {}
# Sent 0-bot-20261225-194458-977595
