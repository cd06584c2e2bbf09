worlds:
  elar:
    name: Elar
    owner: branara
    x: -11.67
    y: -66.75
  tamano:
    name: Tamano
    status: control world
    owner: branara
    x: 8.14
    y: -66.4
