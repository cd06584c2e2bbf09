worlds:
  kesov:
    name: Kesov
    owner: shrike
    x: 1.23
    y: 40.27
  ranena:
    name: Ranena
    status: control world
    owner: shrike
    x: 2.43
    y: 17.02
  voros:
    name: Voros
    owner: shrike
    x: -8.76
    y: 32.77
