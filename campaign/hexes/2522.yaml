worlds:
  helen:
    name: Helen
    owner: jorov
    x: -25.39
    y: 116.09
  isheth:
    name: Isheth
    owner: jorov
    x: -35.18
    y: 98.89
  terane:
    name: Terane
    status: control world
    owner: jorov
    x: -15.84
    y: 101.87
