worlds:
  garheim:
    name: Garheim
    status: control world
    owner: mera
    x: -2.48
    y: 19.55
  mirane:
    name: Mirane
    owner: mera
    x: -1.84
    y: 33.1
  new-thalina:
    name: New Thalina
    owner: mera
    x: 11.51
    y: 26.12
  talov:
    name: Talov
    owner: mera
    x: -4.62
    y: 43.19
