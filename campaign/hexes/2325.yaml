worlds:
  rosette-prime:
    name: Rosette Prime
    status: control world
    owner: delette
    x: -68.82
    y: 17.3
  voralane:
    name: Voralane
    owner: delette
    x: -74.72
    y: 29.33
