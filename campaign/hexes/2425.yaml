worlds:
  new-lunito:
    name: New Lunito
    status: control world
    owner: carund
    x: -43.77
    y: 10.04
  palane-prime:
    name: Palane Prime
    owner: carund
    x: -52.64
    y: -14.36
  ranena:
    name: Ranena
    owner: carund
    x: -48.04
    y: 0.16
  zanis:
    name: Zanis
    owner: carund
    x: -53.61
    y: 10.44
