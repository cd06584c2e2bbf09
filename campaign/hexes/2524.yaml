worlds:
  arula:
    name: Arula
    owner: moranund
    x: -34.42
    y: 51.45
  dunara:
    name: Dunara
    owner: moranund
    x: -31.61
    y: 37.84
  orurande:
    name: Orurande
    status: control world
    owner: moranund
    x: -19.83
    y: 42.94
