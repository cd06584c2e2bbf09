worlds:
  eressa:
    name: Eressa
    status: national capital
    owner: eressa
    x: -22.99
    y: -73.23
    improvements:
      - kind: military factory
  marek:
    name: Marek
    owner: eressa
    x: -35.62
    y: -74.73
  new-termark:
    name: New Termark
    owner: eressa
    x: -29.02
    y: -62.93
