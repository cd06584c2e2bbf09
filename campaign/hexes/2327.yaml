worlds:
  alon:
    name: Alon
    status: control world
    owner: ulai
    x: -86.17
    y: -36.75
  yaramessa:
    name: Yaramessa
    owner: ulai
    x: -81.98
    y: -49.24
