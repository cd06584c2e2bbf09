worlds:
  solarena:
    name: Solarena
    status: control world
    owner: eressa
    x: 0.55
    y: -25.06
