worlds:
  ashedito:
    name: Ashedito
    status: control world
    owner: hornet
    x: -73.23
    y: -83.07
