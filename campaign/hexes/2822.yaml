worlds:
  arito:
    name: Arito
    status: regional capital
    owner: shrike
    x: 61.4
    y: 88.3
  nara:
    name: Nara
    owner: shrike
    x: 40.95
    y: 80.66
