worlds:
  ishux:
    name: Ishux
    status: control world
    owner: lynx
    x: -46.38
    y: -29.47
