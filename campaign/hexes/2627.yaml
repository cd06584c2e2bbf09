worlds:
  galmark:
    name: Galmark
    status: national capital
    owner: hornet
    x: 5.75
    y: -61.82
    improvements:
      - kind: military factory
      - kind: shipyard
