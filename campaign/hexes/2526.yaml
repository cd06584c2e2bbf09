worlds:
  olstad:
    name: Olstad
    status: control world
    owner: orca
    x: -27.94
    y: -20.9
