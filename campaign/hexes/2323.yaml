worlds:
  carane:
    name: Carane
    status: control world
    owner: fenena
    x: -80.3
    y: 60.83
  falimon:
    name: Falimon
    owner: fenena
    x: -78.84
    y: 89.09
  lunen:
    name: Lunen
    owner: fenena
    x: -87.8
    y: 69.14
  quinar:
    name: Quinar
    status: control world
    owner: fenena
    x: -62.28
    y: 76.48
