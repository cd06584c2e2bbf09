worlds:
  anummont:
    name: Anummont
    status: control world
    x: -2.41
    y: -137.69
