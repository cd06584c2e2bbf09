worlds:
  garov:
    name: Garov
    status: control world
    owner: jorov
    x: 2.39
    y: 1.59
    improvements:
      - kind: military factory
  rosica:
    name: Rosica
    owner: jorov
    x: -8.05
    y: 11.54
