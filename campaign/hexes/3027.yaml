worlds:
  beliums-world:
    name: "Belium's World"
    owner: corulux
    x: 101.07
    y: -60.51
  borium:
    name: Borium
    status: control world
    owner: corulux
    x: 89.07
    y: -61.72
