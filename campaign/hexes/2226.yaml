worlds:
  st-naris:
    name: St. Naris
    status: control world
    owner: delette
    x: -96.13
    y: -16.65
