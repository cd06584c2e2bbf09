worlds:
  narund:
    name: Narund
    status: control world
    owner: corulux
    x: 29.5
    y: 11.78
