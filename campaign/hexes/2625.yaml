worlds:
  amen:
    name: Amen
    owner: yorena
    x: 10.86
    y: -7.49
  ololmont:
    name: Ololmont
    owner: yorena
    x: 0.71
    y: -10.13
  rosinane:
    name: Rosinane
    status: control world
    owner: yorena
    x: -5.6
    y: -2.81
