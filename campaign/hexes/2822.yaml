worlds:
  wesano:
    name: Wesano
    status: control world
    owner: corulux
    x: 44.96
    y: 81.1
    improvements:
      - kind: military factory
