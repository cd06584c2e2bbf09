worlds:
  loror:
    name: Loror
    status: regional capital
    owner: harium
    x: 57.74
    y: -114.04
  new-karimos:
    name: New Karimos
    owner: harium
    x: 46.17
    y: -118.63
