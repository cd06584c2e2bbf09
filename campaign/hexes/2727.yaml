worlds:
  helenfield:
    name: Helenfield
    status: control world
    owner: harium
    x: 20.23
    y: -51.89
  ishfall:
    name: Ishfall
    owner: harium
    x: 37.12
    y: -46.93
