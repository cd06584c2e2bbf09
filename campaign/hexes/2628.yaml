worlds:
  new-delen:
    name: New Delen
    status: control world
    owner: harium
    x: -10.1
    y: -79.78
  winica:
    name: Winica
    owner: harium
    x: -15.16
    y: -89.37
