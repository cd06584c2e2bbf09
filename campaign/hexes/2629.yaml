worlds:
  corovby:
    name: Corovby
    owner: hornet
    x: -15.6
    y: -120.38
  delar:
    name: Delar
    owner: hornet
    x: -4.74
    y: -133.04
  dorgard:
    name: Dorgard
    owner: hornet
    x: 1.79
    y: -124.74
  marevov-prime:
    name: Marevov Prime
    status: control world
    owner: hornet
    x: -4.09
    y: -112.98
  solaren:
    name: Solaren
    owner: hornet
    x: 6.08
    y: -116.23
