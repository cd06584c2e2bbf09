worlds:
  fenara:
    name: Fenara
    status: control world
    owner: cargard
    x: 86.71
    y: 105.73
