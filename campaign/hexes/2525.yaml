worlds:
  balimande:
    name: Balimande
    status: control world
    owner: mera
    x: -12.11
    y: 20.48
  loron:
    name: Loron
    owner: mera
    x: -32.82
    y: 27.39
  vorfield:
    name: Vorfield
    owner: mera
    x: -37.87
    y: 7.59
