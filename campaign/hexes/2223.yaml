worlds:
  erund:
    name: Erund
    status: control world
    x: -107.58
    y: 54.31
  roston:
    name: Roston
    x: -104.03
    y: 63.03
