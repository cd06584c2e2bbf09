worlds:
  oluria:
    name: Oluria
    status: control world
    owner: harium
    x: -46.72
    y: 10.88
