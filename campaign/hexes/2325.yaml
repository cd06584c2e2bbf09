worlds:
  yarburg:
    name: Yarburg
    status: control world
    owner: mera
    x: -78.3
    y: 27.7
