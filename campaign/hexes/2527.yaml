worlds:
  ilette-iii:
    name: Ilette III
    status: control world
    owner: miralen
    x: -25.77
    y: -36.47
