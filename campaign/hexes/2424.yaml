worlds:
  amfield-ii:
    name: Amfield II
    owner: miralen
    x: -55.67
    y: 22.03
  kalis:
    name: Kalis
    status: control world
    owner: miralen
    x: -47.56
    y: 28.18
