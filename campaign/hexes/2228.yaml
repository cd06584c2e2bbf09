worlds:
  ashis:
    name: Ashis
    status: control world
    owner: orca
    x: -102.28
    y: -90.87
