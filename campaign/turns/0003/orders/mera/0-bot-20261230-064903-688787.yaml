campaign: the-example-war
faction: mera
turn: 3
password: ze6m-950c-bgza-8m7f
orders:
  - invade: Doron
    with:
      - 23rd Eros Fusiliers
      - 1st Ranfall Uhlans
      - 3rd Kaldale Regulars
      - 21st Kaldale Strike Wing
      - 14th Shanette Aerospace Wing
      - 18th Dunimora Interceptors
      - 23rd Eros Aerospace Wing
      - 16th St. Ulia Escort Group
  - raid: Port Karica
    with: 37th Borulane Heavy Mechs
    for: recon
  - build: heavy mech company
    count: 3
    at: Mera
  - build: aerospace wing
    fp: 3
    at: Mera
standing: {}
# Sent 0-bot-20261230-064903-688787
