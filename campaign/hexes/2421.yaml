worlds:
  new-quinette:
    name: New Quinette
    status: control world
    owner: mera
    x: -50.06
    y: 109.3
