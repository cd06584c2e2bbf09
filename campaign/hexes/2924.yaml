worlds:
  elami:
    name: Elami
    status: control world
    owner: yorena
    x: 68.71
    y: 38.14
  galoneth:
    name: Galoneth
    owner: yorena
    x: 77.35
    y: 47.07
