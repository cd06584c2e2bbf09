worlds:
  corisano:
    name: Corisano
    status: control world
    x: -113.14
    y: 88.2
