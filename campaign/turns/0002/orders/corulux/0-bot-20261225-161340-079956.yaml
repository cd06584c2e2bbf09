campaign: the-example-war
faction: corulux
turn: 2
password: rdjx-2qj9-gdwt-hnxz
orders:
  - travel: c-0b0q662c
    to: Anena
  - charter: 0.2
  - invade: Shanonia
    with:
      - "23rd Belium's World Armored Cavalry"
      - 6th Norium Borderers
      - 14th Calholm Grenadiers
      - 22nd Norium Aerospace Wing
      - 9th Quinos Picket Squadron
      - 69th Corulux Aerospace Wing
  - raid: New Nora
    with: 19th Quinos Jaegers
    for: resources
  - build: heavy mech company
    count: 3
    at: Wesano
  - build: aerospace wing
    fp: 3
    at: Corulux
standing: {}
# Sent 0-bot-20261225-161340-079956
