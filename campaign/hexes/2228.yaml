worlds:
  balami:
    name: Balami
    status: control world
    owner: hornet
    x: -105.55
    y: -88.89
