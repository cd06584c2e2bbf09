worlds:
  mirina:
    name: Mirina
    status: control world
    owner: cargard
    x: -11.64
    y: 111.51
    improvements:
      - kind: military factory
