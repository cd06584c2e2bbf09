worlds:
  fenena:
    name: Fenena
    status: national capital
    owner: fenena
    x: -84.4
    y: 40.54
    improvements:
      - kind: military factory
  harhaven:
    name: Harhaven
    owner: fenena
    x: -70.22
    y: 37.6
  palek:
    name: Palek
    owner: fenena
    x: -70.91
    y: 49.63
