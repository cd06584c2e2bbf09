worlds:
  sarby:
    name: Sarby
    status: regional capital
    owner: yorena
    x: -25.12
    y: 103.16
