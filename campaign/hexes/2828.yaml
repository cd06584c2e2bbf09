worlds:
  new-anholm:
    name: New Anholm
    status: control world
    owner: eressa
    x: 49.75
    y: -93.92
