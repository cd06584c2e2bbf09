worlds:
  dalilora:
    name: Dalilora
    owner: lynx
    x: 23.78
    y: -37.79
  ilia-ii:
    name: Ilia II
    status: control world
    owner: lynx
    x: 14.15
    y: -36.49
  selami:
    name: Selami
    owner: lynx
    x: 18.13
    y: -55.8
