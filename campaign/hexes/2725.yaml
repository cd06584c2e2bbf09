worlds:
  fenfield:
    name: Fenfield
    owner: garette
    x: 29.19
    y: 16.73
  fenica:
    name: Fenica
    owner: garette
    x: 30.48
    y: 29.73
  new-lanande:
    name: New Lanande
    owner: garette
    x: 34.32
    y: 5.37
  port-karica:
    name: Port Karica
    status: control world
    owner: garette
    x: 18.75
    y: 5.81
