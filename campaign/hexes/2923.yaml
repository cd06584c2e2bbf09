worlds:
  venia:
    name: Venia
    status: control world
    owner: corulux
    x: 79.86
    y: 73.48
