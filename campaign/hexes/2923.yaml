worlds:
  brandale:
    name: Brandale
    owner: jorov
    x: 83.42
    y: 74.06
  corulis:
    name: Corulis
    status: control world
    owner: jorov
    x: 62.21
    y: 73.77
