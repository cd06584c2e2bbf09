worlds:
  falolia:
    name: Falolia
    owner: shrike
    x: 8.06
    y: 89.7
  vendale:
    name: Vendale
    status: control world
    owner: shrike
    x: -3.51
    y: 88.57
