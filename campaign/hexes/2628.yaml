worlds:
  branara:
    name: Branara
    status: national capital
    owner: branara
    x: -6.56
    y: -76.78
    improvements:
      - kind: military factory
