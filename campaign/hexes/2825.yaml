worlds:
  calena:
    name: Calena
    status: control world
    owner: selis
    x: 55.44
    y: 4.62
