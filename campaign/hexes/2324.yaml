worlds:
  dunimora:
    name: Dunimora
    owner: mera
    x: -82.18
    y: 58.94
  narette:
    name: Narette
    owner: mera
    x: -86.15
    y: 48.79
  rania:
    name: Rania
    status: control world
    owner: mera
    x: -62.45
    y: 46.77
