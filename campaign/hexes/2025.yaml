worlds:
  dalov:
    name: Dalov
    status: control world
    owner: delette
    x: -148.03
    y: -6.98
