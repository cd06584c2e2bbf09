worlds:
  ishitos-world:
    name: "Ishito's World"
    status: control world
    owner: mera
    x: 16.9
    y: 114.49
