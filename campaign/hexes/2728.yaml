worlds:
  yarus:
    name: Yarus
    status: control world
    owner: panther
    x: 39.7
    y: -70.76
