worlds:
  joranus:
    name: Joranus
    owner: panther
    x: 29.82
    y: -31.55
  yarano:
    name: Yarano
    status: control world
    owner: panther
    x: 19.03
    y: -38.23
