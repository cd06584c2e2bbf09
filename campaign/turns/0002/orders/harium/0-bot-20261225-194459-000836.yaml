campaign: the-example-war
faction: harium
turn: 2
password: ahw4-phz1-re8y-7bnc
orders:
  - invade: New Tamis
    with:
      - 10th Ulos Guards
      - 20th Zelena Uhlans
      - Wrath of Elami
  - disrupt: Branfield
    clandestine: true
    with: 21st New Quinimena Picket Squadron
  - move: 24th Alarov Cavaliers
    avoid_hostile: true
    to: Ulos
  - move: 22nd New Quinimena Highlanders
    avoid_hostile: true
    to: Zelinheim
  - build: heavy mech company
    at: Harium
  - build: aerospace wing
    fp: 3
    at: Harium
standing: {}
# Sent 0-bot-20261225-194459-000836
