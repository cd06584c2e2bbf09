worlds:
  jorheim:
    name: Jorheim
    status: control world
    owner: yorena
    x: -41.66
    y: 70.64
