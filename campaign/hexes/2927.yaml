worlds:
  ranus:
    name: Ranus
    status: control world
    owner: mantis
    x: 81.42
    y: -40.34
