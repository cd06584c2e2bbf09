worlds:
  isheks-world:
    name: "Ishek's World"
    status: control world
    owner: cargard
    x: -25.59
    y: 26.47
