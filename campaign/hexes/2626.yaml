worlds:
  noredai:
    name: Noredai
    owner: branara
    x: 3.73
    y: -41.2
  wesara:
    name: Wesara
    status: control world
    owner: branara
    x: 12.81
    y: -29.3
