worlds:
  dunus:
    name: Dunus
    status: control world
    owner: hornet
    x: 34.12
    y: -104.29
  maria:
    name: Maria
    owner: hornet
    x: 18.94
    y: -117.72
