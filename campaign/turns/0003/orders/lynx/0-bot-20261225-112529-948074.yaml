campaign: the-example-war
faction: lynx
turn: 3
password: f12h-382z-0p6k-c5qb
orders:
  - invade: Balora
    with:
      - 18th Shana Assault Cluster
      - Memory of Branis Prime
  - raid: Ulai
    with: 17th Port Toris Striker Cluster
    for: recon
  - move: 4th Port Toris Provisional Cluster
    avoid_hostile: true
    to: Jorimek
  - build: heavy mech binary
    at: Sarito
  - improve: Balovami
    with: military factory
standing: {}
# Sent 0-bot-20261225-112529-948074
