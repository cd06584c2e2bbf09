worlds:
  orena:
    name: Orena
    owner: mera
    x: -53.37
    y: 73.71
  perisessa:
    name: Perisessa
    status: control world
    owner: mera
    x: -49.01
    y: 46.05
  ranfall:
    name: Ranfall
    owner: mera
    x: -53.18
    y: 63.11
  yaranion:
    name: Yaranion
    owner: mera
    x: -64.09
    y: 62.14
