worlds:
  jorimek:
    name: Jorimek
    status: control world
    owner: lynx
    x: -41.06
    y: -114.65
  maromek:
    name: Maromek
    owner: lynx
    x: -45.46
    y: -123.09
