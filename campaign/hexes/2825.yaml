worlds:
  belara:
    name: Belara
    status: control world
    owner: garette
    x: 59.05
    y: 5.72
  halorora:
    name: Halorora
    owner: garette
    x: 62.99
    y: -3.93
