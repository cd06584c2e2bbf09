worlds:
  new-olinium:
    name: New Olinium
    status: control world
    owner: eressa
    x: 21.11
    y: -125.18
