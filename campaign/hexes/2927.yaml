worlds:
  maleth:
    name: Maleth
    status: control world
    owner: lanus
    x: 63.4
    y: -42.55
  zanash:
    name: Zanash
    owner: lanus
    x: 86.24
    y: -57.15
