worlds:
  ishholm:
    name: Ishholm
    status: control world
    owner: eressa
    x: -22.36
    y: -103.03
  new-winami:
    name: New Winami
    owner: eressa
    x: -31.54
    y: -108.75
