worlds:
  kalos-ii:
    name: Kalos II
    status: control world
    owner: cargard
    x: 59.35
    y: 68.72
