worlds:
  carande-iii:
    name: Carande III
    owner: selis
    x: 78.28
    y: -52.29
  selis:
    name: Selis
    status: national capital
    owner: selis
    x: 73.48
    y: -32.75
    improvements:
      - kind: military factory
