worlds:
  oldale:
    name: Oldale
    status: control world
    owner: corulux
    x: 107.62
    y: 25.08
