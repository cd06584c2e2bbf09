worlds:
  ilerus-ii:
    name: Ilerus II
    status: control world
    owner: yorena
    x: 33.09
    y: 121.99
