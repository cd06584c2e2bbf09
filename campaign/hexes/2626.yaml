worlds:
  ashurov-prime:
    name: Ashurov Prime
    status: control world
    owner: hornet
    x: 5.63
    y: -33.5
  halande:
    name: Halande
    status: regional capital
    owner: yorena
    x: -14.5
    y: -31.5
  kaliria:
    name: Kaliria
    owner: yorena
    x: 0.85
    y: -19.39
contested: true
