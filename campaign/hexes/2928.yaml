worlds:
  erdale:
    name: Erdale
    status: control world
    owner: panther
    x: 77.55
    y: -70.92
  new-wesash:
    name: New Wesash
    owner: panther
    x: 90.88
    y: -80.98
