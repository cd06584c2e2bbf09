worlds:
  dorfall:
    name: Dorfall
    status: control world
    owner: selis
    x: 114.84
    y: -18.84
