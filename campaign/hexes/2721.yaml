worlds:
  harash:
    name: Harash
    status: control world
    owner: cargard
    x: 25.47
    y: 124.56
