worlds:
  doris:
    name: Doris
    status: control world
    owner: selis
    x: 94.25
    y: -36.22
