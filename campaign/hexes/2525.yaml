worlds:
  morami-iv:
    name: Morami IV
    status: control world
    owner: yorena
    x: -20.74
    y: 3.43
  talund:
    name: Talund
    owner: yorena
    x: -17.21
    y: 18.44
