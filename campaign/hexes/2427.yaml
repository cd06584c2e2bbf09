worlds:
  duniden:
    name: Duniden
    status: control world
    owner: lynx
    x: -50.23
    y: -53.32
  fenanon:
    name: Fenanon
    owner: lynx
    x: -63.85
    y: -58.27
  yorford:
    name: Yorford
    owner: lynx
    x: -40.32
    y: -66.28
