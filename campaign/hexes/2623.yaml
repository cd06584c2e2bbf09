worlds:
  dalomette:
    name: Dalomette
    owner: cargard
    x: -13.1
    y: 65.58
  norfield:
    name: Norfield
    status: control world
    owner: cargard
    x: 0.85
    y: 60.92
