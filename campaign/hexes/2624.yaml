worlds:
  calholm:
    name: Calholm
    status: control world
    owner: corulux
    x: 7.86
    y: 19.39
  new-nora:
    name: New Nora
    status: control world
    owner: moranund
    x: -11.71
    y: 23.3
contested: true
