worlds:
  harito:
    name: Harito
    status: control world
    owner: moranund
    x: -57.62
    y: 56.46
