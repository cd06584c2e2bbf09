worlds:
  loridburg:
    name: Loridburg
    status: control world
    owner: corulux
    x: 33.84
    y: 35.58
  malito:
    name: Malito
    owner: corulux
    x: 18.58
    y: 58.14
  torermont:
    name: Torermont
    owner: corulux
    x: 21.27
    y: 47.16
