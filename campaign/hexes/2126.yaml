worlds:
  dunevina:
    name: Dunevina
    status: control world
    owner: miralen
    x: -118.98
    y: -6.69
  halica:
    name: Halica
    owner: miralen
    x: -119.43
    y: -23.29
