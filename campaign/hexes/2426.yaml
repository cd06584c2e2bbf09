worlds:
  branund:
    name: Branund
    owner: orca
    x: -53.08
    y: -16.85
  lanai:
    name: Lanai
    owner: orca
    x: -57.16
    y: -42.97
  rosium:
    name: Rosium
    status: control world
    owner: orca
    x: -45.16
    y: -25.24
  wesette:
    name: Wesette
    status: control world
    owner: orca
    x: -58.08
    y: -27.52
