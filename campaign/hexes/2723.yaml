worlds:
  kirane:
    name: Kirane
    status: control world
    owner: shrike
    x: 10.44
    y: 73.0
