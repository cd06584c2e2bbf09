worlds:
  lorane-prime:
    name: Lorane Prime
    status: control world
    owner: branara
    x: 67.07
    y: -67.91
