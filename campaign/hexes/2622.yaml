worlds:
  anamstad:
    name: Anamstad
    status: control world
    owner: moranund
    x: -5.35
    y: 85.43
  yorion:
    name: Yorion
    owner: moranund
    x: -3.91
    y: 94.65
