worlds:
  kira:
    name: Kira
    status: control world
    owner: miralen
    x: -93.1
    y: -51.26
