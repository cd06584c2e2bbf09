worlds:
  amstad:
    name: Amstad
    status: control world
    owner: ulai
    x: -88.02
    y: 3.17
  lanuroras-world:
    name: "Lanurora's World"
    owner: ulai
    x: -87.75
    y: 12.23
