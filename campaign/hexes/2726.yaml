worlds:
  deloba:
    name: Deloba
    owner: harium
    x: 30.72
    y: -19.48
  ishstad:
    name: Ishstad
    status: control world
    owner: harium
    x: 21.37
    y: -22.61
  new-tamis:
    name: New Tamis
    status: control world
    owner: harium
    x: 17.22
    y: -6.66
