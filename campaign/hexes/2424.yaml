worlds:
  helamis-landing:
    name: "Helami's Landing"
    status: control world
    owner: carund
    x: -41.27
    y: 25.25
  mirford:
    name: Mirford
    owner: carund
    x: -46.85
    y: 41.69
  perburg:
    name: Perburg
    status: control world
    owner: carund
    x: -63.42
    y: 21.22
