worlds:
  selimek:
    name: Selimek
    status: control world
    owner: orca
    x: -80.05
    y: -92.61
