worlds:
  branfield:
    name: Branfield
    status: control world
    owner: delette
    x: -49.73
    y: 29.68
  merfall:
    name: Merfall
    owner: delette
    x: -52.63
    y: 41.87
  orund:
    name: Orund
    status: control world
    owner: harium
    x: -38.13
    y: 27.52
contested: true
