worlds:
  falica:
    name: Falica
    owner: cargard
    x: -60.6
    y: 104.63
  ishane:
    name: Ishane
    status: control world
    owner: cargard
    x: -53.36
    y: 75.96
  joridette:
    name: Joridette
    owner: cargard
    x: -55.61
    y: 92.57
  solar:
    name: Solar
    owner: cargard
    x: -40.17
    y: 90.37
  wesande:
    name: Wesande
    owner: cargard
    x: -48.53
    y: 99.44
