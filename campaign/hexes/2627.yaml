worlds:
  ilano:
    name: Ilano
    owner: eressa
    x: 10.59
    y: -62.67
  marburg:
    name: Marburg
    status: control world
    owner: eressa
    x: -11.13
    y: -58.49
