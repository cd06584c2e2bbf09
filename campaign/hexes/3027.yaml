worlds:
  amar:
    name: Amar
    owner: selis
    x: 107.46
    y: -68.83
  ara:
    name: Ara
    status: control world
    owner: selis
    x: 93.11
    y: -64.31
