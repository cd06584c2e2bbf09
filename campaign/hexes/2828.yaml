worlds:
  ulorena:
    name: Ulorena
    status: control world
    owner: hornet
    x: 48.09
    y: -94.42
