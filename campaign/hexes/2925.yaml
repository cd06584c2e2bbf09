worlds:
  ildale:
    name: Ildale
    owner: mantis
    x: 80.92
    y: 15.8
  mirane:
    name: Mirane
    status: control world
    owner: mantis
    x: 64.14
    y: 13.59
  quinburg:
    name: Quinburg
    owner: mantis
    x: 85.44
    y: 29.68
  ranito:
    name: Ranito
    owner: mantis
    x: 71.61
    y: 18.74
  selessa:
    name: Selessa
    owner: mantis
    x: 67.39
    y: 5.19
