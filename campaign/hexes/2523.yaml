worlds:
  mirica:
    name: Mirica
    owner: jorov
    x: -34.52
    y: 82.29
  valen-ii:
    name: Valen II
    status: control world
    owner: jorov
    x: -26.76
    y: 63.36
