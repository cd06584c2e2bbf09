worlds:
  dalane:
    name: Dalane
    owner: lynx
    x: 3.32
    y: -101.03
  lanwick-iv:
    name: Lanwick IV
    status: control world
    owner: lynx
    x: 1.34
    y: -83.07
  shana:
    name: Shana
    owner: lynx
    x: -11.21
    y: -82.35
