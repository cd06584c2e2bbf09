worlds:
  jorande:
    name: Jorande
    status: control world
    owner: shrike
    x: 67.43
    y: 67.53
  jorium:
    name: Jorium
    owner: shrike
    x: 74.55
    y: 80.32
