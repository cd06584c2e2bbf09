worlds:
  elus-iv:
    name: Elus IV
    status: control world
    owner: delette
    x: -66.89
    y: 106.1
