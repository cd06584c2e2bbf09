worlds:
  halgard:
    name: Halgard
    owner: carund
    x: -82.48
    y: 29.75
  new-mergard:
    name: New Mergard
    status: control world
    owner: carund
    x: -78.93
    y: 18.06
