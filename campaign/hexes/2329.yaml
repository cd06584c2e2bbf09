worlds:
  ilamion:
    name: Ilamion
    status: control world
    owner: ulai
    x: -68.07
    y: -100.53
