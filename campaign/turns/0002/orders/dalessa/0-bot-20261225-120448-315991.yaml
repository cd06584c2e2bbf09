campaign: the-example-war
faction: dalessa
turn: 2
password: ckhe-q1gd-sn03-jc48
orders:
  - invade: Merek
    with:
      - 22nd Corane Guards
      - 22nd Talia Hussars
      - 18th Quinito Aerospace Wing
      - 2nd Corane Interceptors
  - build: heavy mech company
    at: Dalessa
standing: {}
# Sent 0-bot-20261225-120448-315991
