worlds:
  branos:
    name: Branos
    owner: garette
    x: 85.18
    y: 3.93
  garette:
    name: Garette
    status: national capital
    owner: garette
    x: 69.4
    y: 14.06
    improvements:
      - kind: military factory
      - kind: shipyard
