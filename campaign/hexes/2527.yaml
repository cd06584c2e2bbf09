worlds:
  kalano:
    name: Kalano
    owner: branara
    x: -18.16
    y: -52.22
  uloss-landing:
    name: "Ulos's Landing"
    status: control world
    owner: branara
    x: -36.13
    y: -34.49
