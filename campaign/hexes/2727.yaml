worlds:
  aris:
    name: Aris
    owner: hornet
    x: 20.05
    y: -54.71
  branina:
    name: Branina
    status: control world
    owner: hornet
    x: 19.45
    y: -32.11
  kireth:
    name: Kireth
    owner: hornet
    x: 33.03
    y: -43.08
  port-yoris:
    name: Port Yoris
    owner: hornet
    x: 19.36
    y: -41.97
  valux:
    name: Valux
    owner: hornet
    x: 36.97
    y: -34.1
