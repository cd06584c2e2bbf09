worlds:
  garitos-landing:
    name: "Garito's Landing"
    owner: carund
    x: -111.47
    y: -23.72
  helon:
    name: Helon
    owner: carund
    x: -97.23
    y: -43.5
  morande:
    name: Morande
    owner: carund
    x: -104.17
    y: -33.93
  salano-iv:
    name: Salano IV
    status: control world
    owner: carund
    x: -99.63
    y: -24.84
