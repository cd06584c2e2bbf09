worlds:
  alar-iv:
    name: Alar IV
    owner: hornet
    x: -84.26
    y: -40.53
  alux:
    name: Alux
    status: control world
    owner: hornet
    x: -87.93
    y: -50.47
  vorarar:
    name: Vorarar
    status: control world
    owner: hornet
    x: -71.86
    y: -33.11
