worlds:
  kesstad:
    name: Kesstad
    status: control world
    owner: cargard
    x: 71.57
    y: 41.48
  tamimus:
    name: Tamimus
    owner: cargard
    x: 75.13
    y: 58.03
