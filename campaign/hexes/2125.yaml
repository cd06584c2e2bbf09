worlds:
  anor:
    name: Anor
    status: control world
    owner: delette
    x: -114.76
    y: 11.56
  haressa:
    name: Haressa
    owner: delette
    x: -130.83
    y: 8.61
