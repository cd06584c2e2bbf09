worlds:
  anito:
    name: Anito
    status: control world
    owner: hornet
    x: 1.46
    y: -90.69
  ilport:
    name: Ilport
    owner: hornet
    x: -10.95
    y: -92.83
