worlds:
  olora:
    name: Olora
    owner: cargard
    x: -2.15
    y: 40.73
  ororholm:
    name: Ororholm
    status: control world
    owner: cargard
    x: -14.02
    y: 24.61
