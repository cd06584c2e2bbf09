worlds:
  lunen:
    name: Lunen
    status: control world
    owner: orca
    x: -93.15
    y: -40.76
