worlds:
  karia:
    name: Karia
    status: control world
    owner: cargard
    x: 34.96
    y: 100.65
  terar:
    name: Terar
    owner: cargard
    x: 21.82
    y: 107.12
