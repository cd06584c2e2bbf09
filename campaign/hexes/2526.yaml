worlds:
  kalgard:
    name: Kalgard
    status: regional capital
    owner: corulux
    x: -14.43
    y: -18.99
  shanonia:
    name: Shanonia
    status: control world
    owner: corulux
    x: -19.33
    y: -8.56
