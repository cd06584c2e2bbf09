worlds:
  karami:
    name: Karami
    status: control world
    owner: moranund
    x: -21.21
    y: 91.29
  vorulash:
    name: Vorulash
    owner: moranund
    x: -30.52
    y: 91.09
