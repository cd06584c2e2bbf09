worlds:
  ranano:
    name: Ranano
    status: control world
    owner: cargard
    x: -17.81
    y: 37.76
  zanora:
    name: Zanora
    owner: cargard
    x: -33.89
    y: 45.59
