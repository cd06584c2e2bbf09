worlds:
  selwick:
    name: Selwick
    status: control world
    owner: moranund
    x: 20.55
    y: 102.11
