worlds:
  anor:
    name: Anor
    status: control world
    owner: yorena
    x: -28.81
    y: 73.44
  galeth:
    name: Galeth
    owner: yorena
    x: -27.82
    y: 89.81
