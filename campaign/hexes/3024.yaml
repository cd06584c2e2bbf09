worlds:
  fenium:
    name: Fenium
    status: control world
    owner: selis
    x: 91.93
    y: 34.94
  ranande:
    name: Ranande
    status: control world
    owner: selis
    x: 100.94
    y: 21.41
