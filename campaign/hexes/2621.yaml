worlds:
  yoreth:
    name: Yoreth
    status: control world
    owner: moranund
    x: 5.26
    y: 113.8
