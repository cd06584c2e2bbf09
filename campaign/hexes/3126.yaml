worlds:
  fenora:
    name: Fenora
    status: control world
    owner: garette
    x: 115.56
    y: -12.27
