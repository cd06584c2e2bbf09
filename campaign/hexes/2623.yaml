worlds:
  st-ulia:
    name: St. Ulia
    status: control world
    owner: mera
    x: -8.25
    y: 53.78
