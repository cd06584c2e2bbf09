worlds:
  fenevora:
    name: Fenevora
    status: control world
    owner: yorena
    x: -69.47
    y: 41.02
  quinhaven:
    name: Quinhaven
    status: control world
    owner: yorena
    x: -71.85
    y: 58.09
