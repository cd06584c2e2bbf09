worlds:
  talomessa:
    name: Talomessa
    status: control world
    owner: lynx
    x: 3.3
    y: -45.71
