worlds:
  karito:
    name: Karito
    status: control world
    owner: cargard
    x: -39.78
    y: 38.26
  winito:
    name: Winito
    status: control world
    owner: cargard
    x: -43.73
    y: 22.42
