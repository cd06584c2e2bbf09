worlds:
  balor:
    name: Balor
    status: control world
    owner: shrike
    x: 71.07
    y: 38.88
  halund:
    name: Halund
    owner: shrike
    x: 84.24
    y: 41.09
  rania:
    name: Rania
    owner: shrike
    x: 76.13
    y: 51.6
  st-branumfall:
    name: St. Branumfall
    owner: shrike
    x: 78.54
    y: 30.08
