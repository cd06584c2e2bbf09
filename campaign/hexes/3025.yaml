worlds:
  kalessa:
    name: Kalessa
    status: control world
    owner: dalessa
    x: 106.02
    y: -11.62
