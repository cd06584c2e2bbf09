worlds:
  duniums-landing:
    name: "Dunium's Landing"
    owner: lynx
    x: -14.57
    y: -120.96
  lunica:
    name: Lunica
    status: control world
    owner: lynx
    x: 2.54
    y: -116.61
  shanos:
    name: Shanos
    owner: lynx
    x: 9.12
    y: -128.64
