worlds:
  dunessa:
    name: Dunessa
    status: control world
    owner: fenena
    x: -77.2
    y: -56.72
