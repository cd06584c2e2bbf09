worlds:
  amedica:
    name: Amedica
    owner: branara
    x: 55.62
    y: -63.85
  delamfords-landing:
    name: "Delamford's Landing"
    status: control world
    owner: branara
    x: 45.47
    y: -58.67
  harium:
    name: Harium
    status: control world
    owner: branara
    x: 44.03
    y: -74.64
