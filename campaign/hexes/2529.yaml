worlds:
  uldale:
    name: Uldale
    status: control world
    owner: branara
    x: -41.18
    y: -104.93
