worlds:
  thalholm:
    name: Thalholm
    status: control world
    owner: lanus
    x: 91.39
    y: 25.98
