worlds:
  garora:
    name: Garora
    status: control world
    owner: lynx
    x: -96.0
    y: -76.43
