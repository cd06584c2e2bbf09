worlds:
  delimessa:
    name: Delimessa
    status: control world
    owner: ulai
    x: -128.25
    y: -33.97
