worlds:
  ishby:
    name: Ishby
    status: control world
    owner: jorov
    x: -8.74
    y: 113.85
