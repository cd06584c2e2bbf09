worlds:
  elalara:
    name: Elalara
    status: control world
    owner: corulux
    x: 93.78
    y: -19.7
  faldale-iii:
    name: Faldale III
    owner: corulux
    x: 112.71
    y: -24.74
  norano:
    name: Norano
    owner: corulux
    x: 93.32
    y: -30.39
  tamerus:
    name: Tamerus
    owner: corulux
    x: 103.0
    y: -44.66
  venovgard:
    name: Venovgard
    owner: corulux
    x: 112.13
    y: -15.66
