worlds:
  zelureth:
    name: Zelureth
    status: control world
    owner: eressa
    x: -43.37
    y: -126.47
