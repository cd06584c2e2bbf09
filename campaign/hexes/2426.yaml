worlds:
  fala:
    name: Fala
    owner: carund
    x: -60.51
    y: -41.68
  perisfield-ii:
    name: Perisfield II
    status: control world
    owner: carund
    x: -41.84
    y: -18.32
  wesfield:
    name: Wesfield
    status: control world
    owner: hornet
    x: -51.45
    y: -36.77
contested: true
