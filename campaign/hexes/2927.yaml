worlds:
  deladion:
    name: Deladion
    status: control world
    owner: corulux
    x: 73.79
    y: -57.4
  torena:
    name: Torena
    owner: corulux
    x: 81.57
    y: -51.08
