worlds:
  anai:
    name: Anai
    status: control world
    owner: harium
    x: 7.49
    y: -54.1
  karina:
    name: Karina
    owner: harium
    x: 12.14
    y: -65.18
