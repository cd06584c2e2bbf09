worlds:
  garion:
    name: Garion
    owner: miralen
    x: -101.38
    y: 15.81
  palium:
    name: Palium
    status: control world
    owner: miralen
    x: -88.68
    y: 33.35
  solador:
    name: Solador
    status: control world
    owner: miralen
    x: -108.77
    y: 42.91
