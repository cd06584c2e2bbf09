worlds:
  ilina:
    name: Ilina
    status: control world
    owner: branara
    x: -30.85
    y: -68.43
