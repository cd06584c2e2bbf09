worlds:
  balano:
    name: Balano
    status: control world
    owner: mantis
    x: 121.35
    y: 33.25
  zanov:
    name: Zanov
    status: control world
    owner: mantis
    x: 121.44
    y: 53.32
