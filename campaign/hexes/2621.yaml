worlds:
  new-tamion:
    name: New Tamion
    owner: yorena
    x: -9.35
    y: 121.88
  valia:
    name: Valia
    status: control world
    owner: yorena
    x: 4.95
    y: 107.25
