worlds:
  boronar:
    name: Boronar
    status: control world
    owner: shrike
    x: 70.23
    y: 26.23
  ilette:
    name: Ilette
    owner: selis
    x: 75.03
    y: 11.49
  naressa:
    name: Naressa
    status: control world
    owner: selis
    x: 70.46
    y: 0.62
contested: true
