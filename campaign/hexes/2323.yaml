worlds:
  carito:
    name: Carito
    owner: yorena
    x: -77.7
    y: 70.73
  falgard:
    name: Falgard
    owner: yorena
    x: -84.34
    y: 82.69
  port-garfield:
    name: Port Garfield
    status: control world
    owner: yorena
    x: -64.66
    y: 72.61
  ulidov:
    name: Ulidov
    owner: yorena
    x: -87.4
    y: 70.63
