worlds:
  belenas-landing:
    name: "Belena's Landing"
    owner: cargard
    x: 53.68
    y: 86.95
  nareth:
    name: Nareth
    status: control world
    owner: cargard
    x: 43.77
    y: 86.03
