worlds:
  helek:
    name: Helek
    owner: selis
    x: 56.79
    y: -30.29
  narano:
    name: Narano
    status: control world
    owner: selis
    x: 47.12
    y: -22.25
