worlds:
  dorolar:
    name: Dorolar
    status: control world
    owner: fenena
    x: -53.81
    y: -27.78
