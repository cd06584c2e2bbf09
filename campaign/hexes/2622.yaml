worlds:
  eros:
    name: Eros
    status: control world
    owner: mera
    x: 6.48
    y: 102.12
