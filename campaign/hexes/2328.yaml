worlds:
  dalande:
    name: Dalande
    status: regional capital
    owner: lynx
    x: -80.82
    y: -69.19
