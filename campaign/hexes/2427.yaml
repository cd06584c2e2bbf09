worlds:
  new-branholm:
    name: New Branholm
    status: control world
    owner: eressa
    x: -44.24
    y: -70.49
