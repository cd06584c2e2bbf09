worlds:
  mirash:
    name: Mirash
    status: control world
    owner: garette
    x: 45.11
    y: -29.42
