worlds:
  ela:
    name: Ela
    status: control world
    owner: moranund
    x: -62.14
    y: 94.38
