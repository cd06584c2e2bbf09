worlds:
  malessa:
    name: Malessa
    status: control world
    owner: dalessa
    x: 92.56
    y: -24.43
