worlds:
  merions-landing:
    name: "Merion's Landing"
    status: control world
    owner: panther
    x: -62.82
    y: -85.72
  st-wesimon:
    name: St. Wesimon
    status: control world
    owner: miralen
    x: -43.29
    y: -80.61
contested: true
