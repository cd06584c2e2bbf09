worlds:
  helurano-ii:
    name: Helurano II
    status: control world
    owner: lanus
    x: 106.73
    y: -31.6
