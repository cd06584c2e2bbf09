worlds:
  branis-prime:
    name: Branis Prime
    status: control world
    owner: lynx
    x: 24.3
    y: -66.56
  elmont:
    name: Elmont
    owner: lynx
    x: 34.27
    y: -80.15
  lorobford:
    name: Lorobford
    owner: lynx
    x: 17.96
    y: -77.52
