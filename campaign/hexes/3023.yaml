worlds:
  fenia:
    name: Fenia
    status: control world
    owner: lanus
    x: 101.6
    y: 48.77
