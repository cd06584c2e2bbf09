worlds:
  doror:
    name: Doror
    owner: corulux
    x: 97.76
    y: 71.24
  yorelora:
    name: Yorelora
    status: control world
    owner: corulux
    x: 90.74
    y: 59.23
