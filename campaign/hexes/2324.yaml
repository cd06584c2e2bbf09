worlds:
  ishondale:
    name: Ishondale
    status: control world
    owner: ulai
    x: -79.04
    y: 53.5
