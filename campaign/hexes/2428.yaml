worlds:
  yarami:
    name: Yarami
    status: control world
    owner: branara
    x: -39.03
    y: -87.93
