worlds:
  caledito:
    name: Caledito
    owner: corulux
    x: 90.83
    y: -10.35
  fenommont-iii:
    name: Fenommont III
    owner: corulux
    x: 70.74
    y: -24.85
  oron-ii:
    name: Oron II
    status: control world
    owner: corulux
    x: 70.39
    y: -9.07
  port-alfield:
    name: Port Alfield
    owner: corulux
    x: 81.85
    y: -16.89
