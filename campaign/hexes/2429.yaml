worlds:
  tamiron:
    name: Tamiron
    status: control world
    owner: harium
    x: -43.49
    y: -111.11
