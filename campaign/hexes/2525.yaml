worlds:
  cara:
    name: Cara
    status: control world
    owner: jorov
    x: -17.01
    y: 17.29
  jorette:
    name: Jorette
    owner: jorov
    x: -27.88
    y: 26.92
  peris:
    name: Peris
    owner: jorov
    x: -29.06
    y: 8.89
