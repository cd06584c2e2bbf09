worlds:
  alen:
    name: Alen
    owner: mantis
    x: 57.67
    y: -16.5
  ilor:
    name: Ilor
    status: control world
    owner: mantis
    x: 49.47
    y: -20.61
