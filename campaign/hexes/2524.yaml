worlds:
  helessa:
    name: Helessa
    status: control world
    owner: shrike
    x: -22.65
    y: 52.69
  yorette:
    name: Yorette
    owner: shrike
    x: -37.35
    y: 48.28
