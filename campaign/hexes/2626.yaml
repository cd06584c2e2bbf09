worlds:
  kalos-prime:
    name: Kalos Prime
    status: control world
    owner: harium
    x: 2.46
    y: -20.54
  quinwick:
    name: Quinwick
    owner: harium
    x: 9.42
    y: -38.99
