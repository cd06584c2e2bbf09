worlds:
  marford:
    name: Marford
    status: control world
    owner: yorena
    x: 93.37
    y: 78.92
