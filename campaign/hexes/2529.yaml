worlds:
  salonora:
    name: Salonora
    status: control world
    owner: hornet
    x: -35.55
    y: -102.42
