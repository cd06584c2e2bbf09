worlds:
  winus:
    name: Winus
    status: control world
    owner: branara
    x: 2.19
    y: -108.75
