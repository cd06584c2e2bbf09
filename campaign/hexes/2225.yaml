worlds:
  moriums-world:
    name: "Morium's World"
    status: control world
    owner: ulai
    x: -97.95
    y: -8.52
