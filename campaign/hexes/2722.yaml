worlds:
  halora:
    name: Halora
    status: control world
    owner: shrike
    x: 13.49
    y: 110.27
