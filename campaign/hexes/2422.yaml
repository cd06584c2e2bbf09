worlds:
  zelumheims-landing:
    name: "Zelumheim's Landing"
    status: control world
    owner: delette
    x: -48.2
    y: 84.04
