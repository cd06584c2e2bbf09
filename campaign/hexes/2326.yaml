worlds:
  ameth-prime:
    name: Ameth Prime
    owner: carund
    x: -66.74
    y: -21.39
  carund:
    name: Carund
    status: national capital
    owner: carund
    x: -83.09
    y: -7.71
    improvements:
      - kind: military factory
  corov:
    name: Corov
    owner: carund
    x: -85.46
    y: -22.12
  yorovus:
    name: Yorovus
    owner: carund
    x: -75.74
    y: -23.77
