worlds:
  arito-iii:
    name: Arito III
    status: control world
    owner: carund
    x: -125.87
    y: -18.99
  torina:
    name: Torina
    status: control world
    owner: carund
    x: -126.81
    y: -6.26
