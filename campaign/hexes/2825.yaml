worlds:
  narane:
    name: Narane
    status: control world
    owner: lanus
    x: 44.19
    y: -13.78
  terash:
    name: Terash
    owner: lanus
    x: 63.53
    y: 0.69
