worlds:
  cardale:
    name: Cardale
    owner: moranund
    x: -66.94
    y: 79.72
  lorina:
    name: Lorina
    status: control world
    owner: miralen
    x: -87.79
    y: 67.73
  norar:
    name: Norar
    status: control world
    owner: moranund
    x: -74.92
    y: 65.63
contested: true
