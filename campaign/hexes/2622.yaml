worlds:
  dalito:
    name: Dalito
    status: control world
    owner: cargard
    x: 7.25
    y: 95.17
