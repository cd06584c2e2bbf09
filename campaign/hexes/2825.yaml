worlds:
  zanolande-ii:
    name: Zanolande II
    status: control world
    owner: jorov
    x: 39.11
    y: 0.51
