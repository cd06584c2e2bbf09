worlds:
  oren:
    name: Oren
    status: control world
    owner: corulux
    x: 18.35
    y: -10.95
