worlds:
  merfall:
    name: Merfall
    owner: hornet
    x: 47.13
    y: -65.49
  validton:
    name: Validton
    status: control world
    owner: hornet
    x: 46.29
    y: -49.03
  zanina:
    name: Zanina
    owner: hornet
    x: 60.18
    y: -70.61
