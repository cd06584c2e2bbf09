worlds:
  dunor:
    name: Dunor
    status: control world
    owner: cargard
    x: -27.7
    y: 91.55
  dunux:
    name: Dunux
    owner: cargard
    x: -25.22
    y: 116.33
  new-miren:
    name: New Miren
    owner: cargard
    x: -14.7
    y: 97.64
