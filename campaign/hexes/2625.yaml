worlds:
  quinov:
    name: Quinov
    status: control world
    owner: harium
    x: -11.36
    y: -1.5
