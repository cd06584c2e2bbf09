worlds:
  new-quinina:
    name: New Quinina
    status: control world
    owner: garette
    x: 66.82
    y: 69.77
  ulis:
    name: Ulis
    status: control world
    owner: garette
    x: 73.79
    y: 83.87
