worlds:
  solano:
    name: Solano
    owner: dalessa
    x: 56.16
    y: -2.9
  ulport:
    name: Ulport
    status: control world
    owner: dalessa
    x: 39.92
    y: 2.59
