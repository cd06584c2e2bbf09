worlds:
  corina:
    name: Corina
    status: control world
    owner: hornet
    x: -95.09
    y: -58.24
  new-ashstad:
    name: New Ashstad
    owner: hornet
    x: -108.95
    y: -58.57
