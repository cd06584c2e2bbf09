worlds:
  cara:
    name: Cara
    owner: lanus
    x: 49.51
    y: -68.05
  dalus:
    name: Dalus
    owner: lanus
    x: 56.05
    y: -59.96
  salane:
    name: Salane
    status: control world
    owner: lanus
    x: 46.44
    y: -49.11
