worlds:
  coren:
    name: Coren
    owner: miralen
    x: -106.76
    y: -29.62
  sarhaven:
    name: Sarhaven
    status: control world
    owner: miralen
    x: -96.77
    y: -23.01
