worlds:
  tera:
    name: Tera
    status: control world
    x: -101.82
    y: 68.59
