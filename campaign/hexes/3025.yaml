worlds:
  zanwick:
    name: Zanwick
    status: control world
    owner: selis
    x: 90.31
    y: -5.28
