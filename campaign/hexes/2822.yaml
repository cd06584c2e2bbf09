worlds:
  arux:
    name: Arux
    owner: jorov
    x: 37.65
    y: 94.05
  lunion:
    name: Lunion
    status: control world
    owner: jorov
    x: 52.72
    y: 81.2
