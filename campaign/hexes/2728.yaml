worlds:
  borane:
    name: Borane
    owner: harium
    x: 38.44
    y: -68.63
  carimena:
    name: Carimena
    owner: harium
    x: 31.33
    y: -89.28
  solon:
    name: Solon
    status: control world
    owner: harium
    x: 18.16
    y: -73.07
  thalevus:
    name: Thalevus
    owner: harium
    x: 29.6
    y: -77.07
