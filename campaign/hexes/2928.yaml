worlds:
  boror:
    name: Boror
    owner: lanus
    x: 77.59
    y: -74.88
  garund:
    name: Garund
    status: control world
    owner: lanus
    x: 68.4
    y: -64.77
