worlds:
  doron:
    name: Doron
    status: control world
    owner: mera
    x: 57.28
    y: 83.02
