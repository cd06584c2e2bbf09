worlds:
  faldale:
    name: Faldale
    status: regional capital
    owner: garette
    x: 109.86
    y: 55.99
  rosia:
    name: Rosia
    owner: garette
    x: 110.25
    y: 45.54
