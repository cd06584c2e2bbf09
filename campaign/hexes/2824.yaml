worlds:
  anena:
    name: Anena
    status: control world
    owner: corulux
    x: 42.4
    y: 26.38
  arevdale:
    name: Arevdale
    owner: corulux
    x: 51.6
    y: 31.84
  calton:
    name: Calton
    owner: corulux
    x: 51.5
    y: 44.23
