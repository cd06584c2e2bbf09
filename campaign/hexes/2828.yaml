worlds:
  delium:
    name: Delium
    owner: selis
    x: 60.77
    y: -97.13
  shanfall:
    name: Shanfall
    status: control world
    owner: selis
    x: 55.13
    y: -87.79
  ulos:
    name: Ulos
    status: control world
    owner: selis
    x: 46.27
    y: -97.47
