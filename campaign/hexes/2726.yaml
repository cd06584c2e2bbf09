worlds:
  narina:
    name: Narina
    status: control world
    owner: yorena
    x: 24.25
    y: -8.61
  palfield:
    name: Palfield
    status: control world
    owner: hornet
    x: 39.24
    y: -20.55
contested: true
