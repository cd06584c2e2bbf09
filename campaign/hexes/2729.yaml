worlds:
  balora:
    name: Balora
    status: control world
    owner: lanus
    x: 39.24
    y: -98.78
  ranion:
    name: Ranion
    status: control world
    owner: lynx
    x: 18.53
    y: -100.12
contested: true
