worlds:
  garek:
    name: Garek
    status: control world
    owner: harium
    x: -35.79
    y: -28.92
