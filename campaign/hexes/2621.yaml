worlds:
  kirorande:
    name: Kirorande
    status: control world
    owner: mera
    x: -3.36
    y: 110.5
