worlds:
  belane:
    name: Belane
    owner: selis
    x: 82.3
    y: -28.06
  kalurito:
    name: Kalurito
    status: control world
    owner: selis
    x: 68.21
    y: -12.21
