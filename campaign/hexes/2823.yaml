worlds:
  dunelund:
    name: Dunelund
    status: control world
    owner: jorov
    x: 65.05
    y: 63.95
