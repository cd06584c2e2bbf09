worlds:
  kararos:
    name: Kararos
    status: control world
    owner: garette
    x: 75.81
    y: 34.72
  lanulton:
    name: Lanulton
    owner: garette
    x: 74.83
    y: 48.07
