worlds:
  merux:
    name: Merux
    status: control world
    owner: ulai
    x: -92.28
    y: -22.24
