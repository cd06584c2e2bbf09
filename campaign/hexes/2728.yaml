worlds:
  fenedor:
    name: Fenedor
    owner: hornet
    x: 32.98
    y: -77.24
  new-talevia:
    name: New Talevia
    status: control world
    owner: hornet
    x: 23.85
    y: -63.6
  selis:
    name: Selis
    owner: hornet
    x: 26.75
    y: -89.61
