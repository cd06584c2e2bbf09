worlds:
  dorholm:
    name: Dorholm
    owner: harium
    x: -25.08
    y: -74.58
  moruris:
    name: Moruris
    status: control world
    owner: harium
    x: -17.02
    y: -64.84
  thalov:
    name: Thalov
    owner: harium
    x: -37.68
    y: -80.77
