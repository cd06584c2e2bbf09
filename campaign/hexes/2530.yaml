worlds:
  balovami:
    name: Balovami
    status: control world
    owner: lynx
    x: -17.28
    y: -132.22
