campaign: the-example-war
faction: mantis
turn: 3
password: kk3t-wnnn-yy2c-dx6f
orders:
  - invade: Lordale
    with: 12th Ilor Keshik
  - build: heavy mech binary
    at: Narus
standing: {}
# Sent 0-bot-20261225-105808-531540
