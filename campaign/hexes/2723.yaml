worlds:
  ranami:
    name: Ranami
    owner: cargard
    x: 34.76
    y: 85.67
  wesica:
    name: Wesica
    status: control world
    owner: cargard
    x: 20.45
    y: 80.33
