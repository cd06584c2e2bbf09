worlds:
  thalar:
    name: Thalar
    status: control world
    owner: eressa
    x: 52.7
    y: -113.64
