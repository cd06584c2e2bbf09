worlds:
  paldale:
    name: Paldale
    status: control world
    owner: garette
    x: 101.38
    y: -19.8
