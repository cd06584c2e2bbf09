campaign: the-example-war
faction: lanus
turn: 2
password: gbhh-3dpv-4z9w-y7y7
orders:
  - invade: Ranion
    with:
      - 9th Dalus Panzers
      - 11th Valon Highlanders
      - 16th Valon Flotilla
  - raid: Galgard
    with: 21st Narane Dragoons
    for: resources
  - build: light mech company
    count: 2
    at: Lanus
standing: {}
# Sent 0-bot-20261225-112527-783045
