worlds:
  elos:
    name: Elos
    owner: miralen
    x: -88.22
    y: -34.73
  falus:
    name: Falus
    status: control world
    owner: miralen
    x: -66.26
    y: -38.59
  kesulek:
    name: Kesulek
    owner: miralen
    x: -79.95
    y: -50.44
