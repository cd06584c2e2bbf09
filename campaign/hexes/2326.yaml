worlds:
  belfall:
    name: Belfall
    status: control world
    owner: ulai
    x: -71.98
    y: -7.4
