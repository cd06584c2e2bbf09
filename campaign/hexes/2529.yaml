worlds:
  winica:
    name: Winica
    status: control world
    owner: panther
    x: -25.07
    y: -97.22
