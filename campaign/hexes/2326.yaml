worlds:
  haria:
    name: Haria
    owner: miralen
    x: -85.93
    y: -7.35
  miralen:
    name: Miralen
    status: national capital
    owner: miralen
    x: -70.56
    y: -3.76
    improvements:
      - kind: military factory
      - kind: shipyard
  orion:
    name: Orion
    owner: miralen
    x: -68.01
    y: -18.53
