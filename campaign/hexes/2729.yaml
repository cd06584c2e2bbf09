worlds:
  kesor:
    name: Kesor
    status: control world
    x: 41.5
    y: -105.2
