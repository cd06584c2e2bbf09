worlds:
  rosena:
    name: Rosena
    status: control world
    owner: yorena
    x: 91.28
    y: 55.07
