worlds:
  faleron:
    name: Faleron
    status: control world
    owner: moranund
    x: -72.49
    y: 99.18
