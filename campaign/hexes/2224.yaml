worlds:
  orash:
    name: Orash
    status: control world
    owner: mera
    x: -93.24
    y: 31.18
  valena:
    name: Valena
    owner: mera
    x: -98.97
    y: 38.86
