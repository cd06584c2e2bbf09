worlds:
  ashande:
    name: Ashande
    owner: lanus
    x: 33.34
    y: -25.21
  borford:
    name: Borford
    status: control world
    owner: lanus
    x: 28.82
    y: -13.58
  dalildale:
    name: Dalildale
    status: control world
    owner: cargard
    x: 14.91
    y: -7.54
contested: true
