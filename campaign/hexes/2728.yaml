worlds:
  palami:
    name: Palami
    owner: eressa
    x: 34.65
    y: -84.94
  st-halhaven:
    name: St. Halhaven
    status: control world
    owner: eressa
    x: 35.63
    y: -75.41
