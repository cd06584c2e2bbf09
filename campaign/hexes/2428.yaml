worlds:
  lunstad:
    name: Lunstad
    status: control world
    owner: harium
    x: -46.9
    y: -94.28
  ranai:
    name: Ranai
    owner: harium
    x: -58.38
    y: -95.22
