worlds:
  delette:
    name: Delette
    status: national capital
    owner: delette
    x: -84.24
    y: 30.32
    improvements:
      - kind: military factory
  luninux:
    name: Luninux
    owner: delette
    x: -77.72
    y: 54.5
  new-palion:
    name: New Palion
    owner: delette
    x: -88.59
    y: 52.35
