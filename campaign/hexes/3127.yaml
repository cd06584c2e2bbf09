worlds:
  ranarton:
    name: Ranarton
    status: control world
    owner: corulux
    x: 115.23
    y: -47.15
