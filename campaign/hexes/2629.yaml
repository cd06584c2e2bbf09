worlds:
  garora-iii:
    name: Garora III
    status: control world
    owner: eressa
    x: -9.2
    y: -119.95
