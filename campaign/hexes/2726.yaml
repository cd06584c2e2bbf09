worlds:
  luneth:
    name: Luneth
    status: control world
    owner: garette
    x: 17.14
    y: -3.07
  tamor:
    name: Tamor
    owner: branara
    x: 33.63
    y: -16.19
  valeva:
    name: Valeva
    status: control world
    owner: branara
    x: 15.63
    y: -20.47
contested: true
terrorized_until: 8
