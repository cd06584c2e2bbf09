worlds:
  shanulen:
    name: Shanulen
    status: control world
    owner: jorov
    x: -41.94
    y: 108.09
