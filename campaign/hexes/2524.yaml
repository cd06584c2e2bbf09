worlds:
  falina-iv:
    name: Falina IV
    owner: jorov
    x: -16.47
    y: 48.45
  peralund:
    name: Peralund
    status: control world
    owner: jorov
    x: -29.73
    y: 38.47
  tamus:
    name: Tamus
    owner: jorov
    x: -39.63
    y: 43.42
