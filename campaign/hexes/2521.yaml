worlds:
  winica:
    name: Winica
    status: regional capital
    owner: cargard
    x: -29.77
    y: 134.24
