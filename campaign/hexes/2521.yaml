worlds:
  olmont:
    name: Olmont
    status: regional capital
    owner: mera
    x: -35.96
    y: 124.07
