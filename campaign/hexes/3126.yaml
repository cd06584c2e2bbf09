worlds:
  carfall:
    name: Carfall
    status: control world
    owner: mantis
    x: 135.06
    y: -19.03
