worlds:
  belidstad:
    name: Belidstad
    status: control world
    owner: lynx
    x: -23.06
    y: -97.67
