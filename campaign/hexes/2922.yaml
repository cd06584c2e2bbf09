worlds:
  orwick:
    name: Orwick
    status: control world
    x: 84.43
    y: 110.04
