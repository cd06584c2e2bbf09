worlds:
  salon:
    name: Salon
    owner: eressa
    x: -53.94
    y: -101.17
  solovor:
    name: Solovor
    status: control world
    owner: eressa
    x: -41.91
    y: -98.14
  talora:
    name: Talora
    owner: eressa
    x: -63.18
    y: -99.5
  torette:
    name: Torette
    owner: eressa
    x: -65.89
    y: -86.44
