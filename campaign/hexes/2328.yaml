worlds:
  marovamis-landing:
    name: "Marovami's Landing"
    status: control world
    owner: eressa
    x: -63.5
    y: -76.82
