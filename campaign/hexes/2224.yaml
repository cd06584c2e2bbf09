worlds:
  galen:
    name: Galen
    status: control world
    owner: fenena
    x: -90.99
    y: 34.02
