worlds:
  carora:
    name: Carora
    status: control world
    owner: yorena
    x: -22.05
    y: -14.08
