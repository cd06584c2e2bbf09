worlds:
  kalovek:
    name: Kalovek
    status: control world
    owner: garette
    x: 109.87
    y: 10.57
