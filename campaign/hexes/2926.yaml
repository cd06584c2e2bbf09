worlds:
  coren:
    name: Coren
    owner: garette
    x: 87.16
    y: -12.56
  fenette:
    name: Fenette
    owner: garette
    x: 84.93
    y: -23.79
  terai-iv:
    name: Terai IV
    status: control world
    owner: garette
    x: 71.77
    y: -27.88
