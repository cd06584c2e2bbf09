worlds:
  carito:
    name: Carito
    status: control world
    owner: panther
    x: -6.16
    y: -69.42
