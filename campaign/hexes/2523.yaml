worlds:
  helumfall:
    name: Helumfall
    owner: shrike
    x: -25.47
    y: 87.78
  new-talena:
    name: New Talena
    status: control world
    owner: shrike
    x: -24.0
    y: 77.02
  ulurheim:
    name: Ulurheim
    status: control world
    owner: shrike
    x: -34.52
    y: 83.87
