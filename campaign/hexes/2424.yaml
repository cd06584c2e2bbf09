worlds:
  amstad:
    name: Amstad
    owner: jorov
    x: -59.7
    y: 44.44
  borumar:
    name: Borumar
    owner: jorov
    x: -66.4
    y: 26.77
  malash:
    name: Malash
    status: control world
    owner: jorov
    x: -40.89
    y: 26.62
  yorov:
    name: Yorov
    status: control world
    owner: jorov
    x: -59.25
    y: 16.62
