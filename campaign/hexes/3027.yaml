worlds:
  merek:
    name: Merek
    status: regional capital
    owner: hornet
    x: 107.03
    y: -62.05
