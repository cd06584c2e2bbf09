worlds:
  olmont:
    name: Olmont
    status: control world
    x: -16.44
    y: 123.95
