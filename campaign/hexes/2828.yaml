worlds:
  garium-iv:
    name: Garium IV
    status: control world
    owner: lanus
    x: 54.18
    y: -78.85
