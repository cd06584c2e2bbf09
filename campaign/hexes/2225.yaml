worlds:
  eror:
    name: Eror
    status: control world
    owner: delette
    x: -93.6
    y: 3.88
