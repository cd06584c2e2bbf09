worlds:
  noria:
    name: Noria
    status: control world
    owner: fenena
    x: -111.0
    y: 48.0
