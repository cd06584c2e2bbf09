worlds:
  kararia:
    name: Kararia
    status: control world
    x: 13.54
    y: 119.94
