worlds:
  olus:
    name: Olus
    status: control world
    owner: orca
    x: -78.39
    y: -6.66
  salomar:
    name: Salomar
    owner: orca
    x: -86.04
    y: -25.15
  selar:
    name: Selar
    owner: orca
    x: -74.25
    y: -27.48
