campaign: the-example-war
faction: corulux
turn: 3
password: f5zt-gmxy-dg57-1g7d
orders:
  - charter: 0.2
  - invade: Helen
    with:
      - 20th Calton Lancers
      - 10th Corulux Highlanders
      - 15th Amos Uhlans
      - 9th Norano Aerospace Wing
      - 7th Norano Aerospace Wing
      - 24th Oron II Interceptors
  - raid: New Nora
    with: 16th Fenommont III Cavaliers
    for: resources
  - move: "23rd Belium's World Armored Cavalry"
    avoid_hostile: true
    to: Kalgard
  - build: heavy mech company
    count: 3
    at: Wesano
  - build: aerospace wing
    fp: 3
    at: Corulux
standing: {}
# Sent 0-bot-20261225-161346-301186
