worlds:
  perfall:
    name: Perfall
    status: control world
    owner: corulux
    x: 56.32
    y: 72.69
