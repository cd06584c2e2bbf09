worlds:
  malash:
    name: Malash
    owner: panther
    x: 77.0
    y: -116.0
  venfield:
    name: Venfield
    owner: panther
    x: 92.36
    y: -100.0
  yorande:
    name: Yorande
    status: control world
    owner: panther
    x: 75.02
    y: -90.67
