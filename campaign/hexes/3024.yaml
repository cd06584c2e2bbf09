worlds:
  quinito:
    name: Quinito
    status: control world
    owner: dalessa
    x: 92.3
    y: 21.86
  talia:
    name: Talia
    owner: dalessa
    x: 105.71
    y: 38.43
