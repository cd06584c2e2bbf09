worlds:
  loressa:
    name: Loressa
    owner: garette
    x: 53.42
    y: 36.98
  merande:
    name: Merande
    status: control world
    owner: garette
    x: 55.24
    y: 20.97
