worlds:
  yorena:
    name: Yorena
    status: national capital
    owner: yorena
    x: 12.15
    y: 57.36
    improvements:
      - kind: military factory
      - kind: shipyard
