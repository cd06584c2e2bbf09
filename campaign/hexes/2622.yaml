worlds:
  galisica:
    name: Galisica
    owner: jorov
    x: 2.27
    y: 103.69
  new-joror:
    name: New Joror
    owner: jorov
    x: 7.63
    y: 93.26
  new-normark:
    name: New Normark
    status: control world
    owner: jorov
    x: -1.95
    y: 77.98
  oris:
    name: Oris
    owner: jorov
    x: -12.2
    y: 90.5
