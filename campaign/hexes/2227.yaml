worlds:
  ulovek:
    name: Ulovek
    status: control world
    owner: harium
    x: -91.73
    y: -62.02
