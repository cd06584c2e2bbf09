worlds:
  voria:
    name: Voria
    status: control world
    owner: yorena
    x: -12.75
    y: 87.24
