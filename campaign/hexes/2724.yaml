worlds:
  ashumhaven:
    name: Ashumhaven
    owner: jorov
    x: 40.77
    y: 42.67
  malevina:
    name: Malevina
    status: control world
    owner: jorov
    x: 18.56
    y: 41.03
  zanande:
    name: Zanande
    owner: jorov
    x: 34.2
    y: 57.16
