worlds:
  tammark:
    name: Tammark
    status: control world
    owner: panther
    x: -5.54
    y: -87.08
