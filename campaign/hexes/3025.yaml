worlds:
  amos:
    name: Amos
    status: control world
    owner: corulux
    x: 99.48
    y: -2.68
  norium:
    name: Norium
    owner: corulux
    x: 98.66
    y: 13.63
