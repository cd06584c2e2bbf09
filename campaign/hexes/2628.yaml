worlds:
  garette:
    name: Garette
    owner: eressa
    x: -13.54
    y: -86.0
  new-yarami:
    name: New Yarami
    owner: eressa
    x: -8.38
    y: -97.64
  ordale:
    name: Ordale
    owner: eressa
    x: 3.95
    y: -99.29
  st-narande:
    name: St. Narande
    status: control world
    owner: eressa
    x: 9.0
    y: -84.82
