worlds:
  kaldale:
    name: Kaldale
    status: control world
    owner: mera
    x: -27.44
    y: 64.15
  selund:
    name: Selund
    owner: mera
    x: -19.56
    y: 83.34
  solande:
    name: Solande
    owner: mera
    x: -11.81
    y: 73.81
  wesano:
    name: Wesano
    owner: mera
    x: -28.86
    y: 78.29
