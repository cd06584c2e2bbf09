worlds:
  new-zanessa:
    name: New Zanessa
    status: control world
    owner: ulai
    x: -94.68
    y: -46.75
  terai:
    name: Terai
    owner: ulai
    x: -95.48
    y: -65.61
