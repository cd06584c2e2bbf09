worlds:
  carek:
    name: Carek
    status: control world
    owner: selis
    x: 55.73
    y: -69.61
