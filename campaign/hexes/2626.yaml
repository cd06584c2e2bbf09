worlds:
  karanena-prime:
    name: Karanena Prime
    status: control world
    owner: lynx
    x: 5.25
    y: -33.37
