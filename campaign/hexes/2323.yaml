worlds:
  alor:
    name: Alor
    status: control world
    owner: cargard
    x: -82.17
    y: 84.93
  noruron:
    name: Noruron
    status: control world
    owner: cargard
    x: -88.49
    y: 65.23
