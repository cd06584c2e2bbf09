worlds:
  boros:
    name: Boros
    owner: yorena
    x: -63.5
    y: 84.5
  salfield:
    name: Salfield
    status: control world
    owner: yorena
    x: -44.18
    y: 93.05
  yarane:
    name: Yarane
    owner: yorena
    x: -53.59
    y: 99.43
