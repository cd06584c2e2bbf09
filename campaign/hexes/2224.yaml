worlds:
  eronhaven:
    name: Eronhaven
    status: control world
    owner: ulai
    x: -93.1
    y: 23.19
  halano:
    name: Halano
    owner: ulai
    x: -102.34
    y: 26.28
