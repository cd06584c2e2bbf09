worlds:
  port-ranande:
    name: Port Ranande
    status: control world
    owner: jorov
    x: 94.55
    y: 79.08
