worlds:
  balobion:
    name: Balobion
    status: control world
    owner: mera
    x: -45.42
    y: -2.61
  quiniliums-world:
    name: "Quinilium's World"
    owner: mera
    x: -51.46
    y: 7.24
