worlds:
  delhaven:
    name: Delhaven
    status: control world
    owner: carund
    x: -107.49
    y: 21.69
