worlds:
  harami:
    name: Harami
    status: control world
    owner: cargard
    x: 5.88
    y: 2.15
