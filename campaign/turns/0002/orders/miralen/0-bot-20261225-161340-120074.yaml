campaign: the-example-war
faction: miralen
turn: 2
password: fdjm-0rhr-c2t8-f1w4
orders:
  - charter: 1.13
  - invade: Solador
    with: 22nd Dunevina Lancers
  - raid: Arport
    with: 6th Delos Uhlans
    for: recon
  - disrupt: Arport
    with: 14th Jorito Flotilla
  - recruit: Commandos
    at: Miralen
  - move: 3rd Halia Prime Chasseurs
    avoid_hostile: true
    to: Solgard
  - move:
      - 3rd Caladund II Armored Cavalry
      - 16th Coren Regulars
      - 16th Caladund II Chasseurs
      - 20th Caladund II Aerospace Wing
      - 11th Jorito Task Force
      - 21st Elos Rangers
    avoid_hostile: true
    to: Jorito
  - build: heavy mech company
    at: Miralen
  - build: aerospace wing
    fp: 3
    at: Miralen
standing: {}
# Sent 0-bot-20261225-161340-120074
