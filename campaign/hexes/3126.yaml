worlds:
  rosano:
    name: Rosano
    status: control world
    owner: lanus
    x: 126.07
    y: -10.96
  valon:
    name: Valon
    owner: lanus
    x: 129.83
    y: -0.73
