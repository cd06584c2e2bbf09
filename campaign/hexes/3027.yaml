worlds:
  lordale:
    name: Lordale
    status: control world
    owner: mantis
    x: 89.48
    y: -63.12
