worlds:
  arport:
    name: Arport
    status: control world
    owner: moranund
    x: -21.87
    y: 24.05
