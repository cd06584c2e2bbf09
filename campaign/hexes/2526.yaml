worlds:
  lorurena-iv:
    name: Lorurena IV
    status: control world
    owner: ulai
    x: -38.37
    y: -19.93
