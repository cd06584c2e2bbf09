worlds:
  alux:
    name: Alux
    status: control world
    owner: jorov
    x: 42.68
    y: 23.49
  harfield:
    name: Harfield
    status: control world
    owner: jorov
    x: 63.74
    y: 26.14
