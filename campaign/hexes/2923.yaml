worlds:
  narholm:
    name: Narholm
    status: control world
    owner: cargard
    x: 84.58
    y: 67.06
