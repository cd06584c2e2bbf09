worlds:
  new-isholfield:
    name: New Isholfield
    status: control world
    owner: fenena
    x: -116.95
    y: 21.92
