worlds:
  zanidette:
    name: Zanidette
    status: control world
    owner: yorena
    x: 21.06
    y: 16.1
