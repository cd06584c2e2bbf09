worlds:
  galelena:
    name: Galelena
    owner: shrike
    x: 39.66
    y: 10.47
  hala:
    name: Hala
    owner: shrike
    x: 40.08
    y: 20.12
  lanor:
    name: Lanor
    status: control world
    owner: shrike
    x: 21.11
    y: 12.08
  wesby:
    name: Wesby
    owner: shrike
    x: 22.91
    y: 28.59
