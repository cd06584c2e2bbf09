worlds:
  palande:
    name: Palande
    status: control world
    owner: mantis
    x: 115.45
    y: -26.09
