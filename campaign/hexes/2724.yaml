worlds:
  narisus:
    name: Narisus
    status: national capital
    owner: shrike
    x: 25.14
    y: 54.74
    improvements:
      - kind: military factory
      - kind: shipyard
  new-harund:
    name: New Harund
    owner: shrike
    x: 34.78
    y: 41.64
