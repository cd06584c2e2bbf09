worlds:
  thalidai:
    name: Thalidai
    status: control world
    owner: garette
    x: 89.5
    y: 89.31
