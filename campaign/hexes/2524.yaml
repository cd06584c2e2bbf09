worlds:
  falport-iii:
    name: Falport III
    owner: yorena
    x: -26.75
    y: 59.35
  olicas-landing:
    name: "Olica's Landing"
    status: control world
    owner: yorena
    x: -29.51
    y: 30.21
