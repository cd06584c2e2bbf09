worlds:
  zelena:
    name: Zelena
    status: control world
    owner: harium
    x: -15.82
    y: -20.27
