worlds:
  meris:
    name: Meris
    owner: lynx
    x: -17.36
    y: -53.48
  port-toris:
    name: Port Toris
    owner: lynx
    x: -33.31
    y: -58.14
  tamena:
    name: Tamena
    status: control world
    owner: lynx
    x: -23.87
    y: -46.72
