worlds:
  halux:
    name: Halux
    status: control world
    owner: panther
    x: 95.26
    y: -89.32
