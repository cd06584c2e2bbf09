worlds:
  galholm:
    name: Galholm
    owner: orca
    x: -66.3
    y: -78.21
  galos:
    name: Galos
    status: control world
    owner: orca
    x: -81.55
    y: -60.67
  oron-iv:
    name: Oron IV
    owner: orca
    x: -82.82
    y: -79.71
  rosis:
    name: Rosis
    owner: orca
    x: -92.62
    y: -77.8
