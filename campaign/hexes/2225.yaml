worlds:
  anos:
    name: Anos
    status: control world
    owner: mera
    x: -87.55
    y: 1.13
  jorburg:
    name: Jorburg
    owner: mera
    x: -97.48
    y: 14.93
