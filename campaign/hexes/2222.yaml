worlds:
  falomara:
    name: Falomara
    status: control world
    owner: cargard
    x: -92.05
    y: 83.93
