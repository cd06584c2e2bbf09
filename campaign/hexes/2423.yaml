worlds:
  belureth:
    name: Belureth
    status: control world
    owner: cargard
    x: -43.89
    y: 48.02
  fenito:
    name: Fenito
    owner: cargard
    x: -37.56
    y: 58.82
  palar:
    name: Palar
    owner: cargard
    x: -57.25
    y: 54.59
  tamor:
    name: Tamor
    owner: cargard
    x: -66.65
    y: 58.1
