worlds:
  dunor:
    name: Dunor
    owner: corulux
    x: 67.75
    y: 34.21
  ulhaven:
    name: Ulhaven
    status: control world
    owner: corulux
    x: 61.69
    y: 43.83
