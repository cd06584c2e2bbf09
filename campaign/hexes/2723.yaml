worlds:
  maleth:
    name: Maleth
    status: control world
    owner: moranund
    x: 18.28
    y: 83.25
