worlds:
  jora:
    name: Jora
    status: control world
    owner: mantis
    x: 104.71
    y: 28.06
  narami:
    name: Narami
    owner: mantis
    x: 110.46
    y: 36.44
