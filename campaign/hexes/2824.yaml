worlds:
  galgard:
    name: Galgard
    status: control world
    owner: cargard
    x: 58.03
    y: 37.75
  sarux:
    name: Sarux
    status: control world
    owner: cargard
    x: 60.83
    y: 19.96
