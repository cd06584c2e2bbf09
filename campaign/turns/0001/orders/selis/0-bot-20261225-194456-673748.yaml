campaign: the-example-war
faction: selis
turn: 1
password: h8fb-kngn-9f9a-55vz
orders:
  - ally: delette
  - character: Marshal Meris
    vip: head of state
  - invade: Lunobton
    with: 23rd Ranis Grenadiers
  - raid: Ulos
    with: 24th Ranande Jaegers
    for: recon
  - blockade: Ulos
    with: 2nd Naressa Picket Squadron
  - build: medium mech company
    count: 2
    at: Selis
standing: {}
# Sent 0-bot-20261225-194456-673748
