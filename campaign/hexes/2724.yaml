worlds:
  belus:
    name: Belus
    status: control world
    owner: garette
    x: 21.05
    y: 30.14
  lorund:
    name: Lorund
    owner: garette
    x: 33.93
    y: 44.35
