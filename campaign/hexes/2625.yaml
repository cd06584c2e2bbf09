worlds:
  borulane:
    name: Borulane
    status: control world
    owner: mera
    x: 2.6
    y: 3.22
    improvements:
      - kind: military factory
  garessa:
    name: Garessa
    owner: mera
    x: -10.54
    y: 7.54
  randale:
    name: Randale
    owner: mera
    x: -14.39
    y: -0.79
