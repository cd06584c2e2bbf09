worlds:
  jorov:
    name: Jorov
    status: national capital
    owner: jorov
    x: 3.93
    y: 57.43
    improvements:
      - kind: military factory
      - kind: recharge station
      - kind: shipyard
  wesus:
    name: Wesus
    owner: jorov
    x: 13.54
    y: 57.38
  zanor:
    name: Zanor
    owner: jorov
    x: -5.28
    y: 48.17
