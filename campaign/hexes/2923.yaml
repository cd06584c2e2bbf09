worlds:
  solalia:
    name: Solalia
    status: control world
    owner: yorena
    x: 86.9
    y: 70.16
