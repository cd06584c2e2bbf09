worlds:
  lunette:
    name: Lunette
    status: control world
    x: -119.83
    y: 38.48
