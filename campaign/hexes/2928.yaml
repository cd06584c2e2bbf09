worlds:
  ranevov:
    name: Ranevov
    owner: selis
    x: 78.43
    y: -81.44
  rosen:
    name: Rosen
    status: control world
    owner: selis
    x: 81.17
    y: -61.76
