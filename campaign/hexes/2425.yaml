worlds:
  corund:
    name: Corund
    owner: miralen
    x: -63.07
    y: 3.63
  kesar:
    name: Kesar
    status: control world
    owner: miralen
    x: -46.38
    y: 0.49
