worlds:
  narette:
    name: Narette
    status: control world
    owner: yorena
    x: 59.11
    y: 49.62
