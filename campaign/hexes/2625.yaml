worlds:
  palane-ii:
    name: Palane II
    status: control world
    owner: corulux
    x: -3.75
    y: -14.58
  tera:
    name: Tera
    status: control world
    owner: moranund
    x: -9.43
    y: 10.54
contested: true
