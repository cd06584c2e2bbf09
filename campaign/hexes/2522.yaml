worlds:
  elheim:
    name: Elheim
    status: control world
    owner: mera
    x: -20.9
    y: 94.19
  shanette:
    name: Shanette
    owner: mera
    x: -31.1
    y: 97.74
