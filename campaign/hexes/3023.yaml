worlds:
  balande:
    name: Balande
    status: control world
    owner: jorov
    x: 98.55
    y: 64.72
  terarora:
    name: Terarora
    owner: jorov
    x: 110.95
    y: 63.61
