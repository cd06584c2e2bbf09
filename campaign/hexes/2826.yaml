worlds:
  quineth:
    name: Quineth
    status: control world
    owner: hornet
    x: 54.74
    y: -38.77
  rosinano-iii:
    name: Rosinano III
    status: control world
    owner: dalessa
    x: 53.31
    y: -18.86
contested: true
