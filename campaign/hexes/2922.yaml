worlds:
  carheim:
    name: Carheim
    owner: jorov
    x: 62.12
    y: 107.4
  kalis:
    name: Kalis
    status: regional capital
    owner: jorov
    x: 84.27
    y: 101.41
  ulumus:
    name: Ulumus
    owner: jorov
    x: 71.74
    y: 95.87
