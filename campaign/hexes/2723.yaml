worlds:
  belis:
    name: Belis
    status: control world
    owner: mera
    x: 17.72
    y: 61.41
  port-belstad:
    name: Port Belstad
    owner: mera
    x: 26.41
    y: 76.44
  shanison-prime:
    name: Shanison Prime
    status: control world
    owner: mera
    x: 33.17
    y: 62.88
  venium:
    name: Venium
    owner: mera
    x: 11.27
    y: 74.96
