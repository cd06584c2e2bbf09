worlds:
  garek:
    name: Garek
    status: control world
    owner: jorov
    x: -46.99
    y: 9.48
