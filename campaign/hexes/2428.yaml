worlds:
  faladheim:
    name: Faladheim
    status: control world
    owner: lynx
    x: -57.17
    y: -90.38
