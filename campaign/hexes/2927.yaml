worlds:
  naror:
    name: Naror
    status: control world
    owner: hornet
    x: 71.05
    y: -50.53
  new-alumash:
    name: New Alumash
    status: control world
    owner: hornet
    x: 84.67
    y: -54.85
  yaralov:
    name: Yaralov
    owner: hornet
    x: 75.44
    y: -58.92
