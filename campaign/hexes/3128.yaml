worlds:
  helina:
    name: Helina
    status: control world
    owner: panther
    x: 121.63
    y: -61.25
