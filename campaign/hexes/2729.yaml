worlds:
  ishion:
    name: Ishion
    status: control world
    owner: harium
    x: 36.5
    y: -108.66
