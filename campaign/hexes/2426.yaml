worlds:
  new-karilos:
    name: New Karilos
    owner: miralen
    x: -56.51
    y: -31.93
  solgard:
    name: Solgard
    status: control world
    owner: miralen
    x: -45.35
    y: -31.49
