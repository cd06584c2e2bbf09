worlds:
  haliren:
    name: Haliren
    status: control world
    owner: shrike
    x: 39.96
    y: 51.35
  harano:
    name: Harano
    owner: shrike
    x: 49.12
    y: 72.54
  shanande:
    name: Shanande
    owner: shrike
    x: 44.12
    y: 61.08
