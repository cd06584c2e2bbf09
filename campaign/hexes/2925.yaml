worlds:
  anheim:
    name: Anheim
    owner: corulux
    x: 69.02
    y: 17.7
  arobeth:
    name: Arobeth
    owner: corulux
    x: 84.46
    y: 22.9
  carux:
    name: Carux
    owner: corulux
    x: 85.36
    y: 8.48
  torheim:
    name: Torheim
    status: control world
    owner: corulux
    x: 67.55
    y: 6.29
