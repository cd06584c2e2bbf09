worlds:
  arande:
    name: Arande
    status: control world
    owner: yorena
    x: 5.7
    y: 21.78
  balek:
    name: Balek
    owner: yorena
    x: -5.83
    y: 44.69
  branadus:
    name: Branadus
    owner: yorena
    x: -2.05
    y: 28.08
