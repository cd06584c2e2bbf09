worlds:
  new-ilanami:
    name: New Ilanami
    status: control world
    owner: yorena
    x: -74.55
    y: 99.27
