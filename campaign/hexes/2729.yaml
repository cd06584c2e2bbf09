worlds:
  belund:
    name: Belund
    status: regional capital
    owner: eressa
    x: 22.64
    y: -106.62
  kalilane:
    name: Kalilane
    owner: eressa
    x: 17.53
    y: -98.84
  kiressa:
    name: Kiressa
    owner: eressa
    x: 35.63
    y: -98.34
