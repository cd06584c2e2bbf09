worlds:
  helium:
    name: Helium
    status: control world
    owner: garette
    x: 96.21
    y: 25.28
  quinane:
    name: Quinane
    owner: garette
    x: 96.27
    y: 41.0
  solia:
    name: Solia
    owner: garette
    x: 112.01
    y: 27.02
