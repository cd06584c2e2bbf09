worlds:
  harami-iii:
    name: Harami III
    owner: mantis
    x: 72.77
    y: 56.76
  tora:
    name: Tora
    status: control world
    owner: mantis
    x: 72.59
    y: 38.61
