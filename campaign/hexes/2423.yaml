worlds:
  jorgard:
    name: Jorgard
    status: control world
    owner: shrike
    x: -47.46
    y: 65.65
  kesford:
    name: Kesford
    status: control world
    owner: delette
    x: -63.26
    y: 64.77
contested: true
