worlds:
  st-torolhaven:
    name: St. Torolhaven
    owner: cargard
    x: 25.85
    y: 26.74
  yorium:
    name: Yorium
    status: control world
    owner: cargard
    x: 30.55
    y: 0.91
