worlds:
  falonos:
    name: Falonos
    status: control world
    owner: lanus
    x: 75.22
    y: 15.37
  ishami:
    name: Ishami
    owner: lanus
    x: 77.21
    y: 3.58
