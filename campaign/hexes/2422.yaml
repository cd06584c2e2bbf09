worlds:
  belande:
    name: Belande
    status: control world
    owner: jorov
    x: -58.75
    y: 88.82
