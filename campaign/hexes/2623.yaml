worlds:
  dalfield:
    name: Dalfield
    status: control world
    owner: shrike
    x: -4.83
    y: 47.38
  perar:
    name: Perar
    owner: shrike
    x: 4.85
    y: 52.08
