worlds:
  wesami:
    name: Wesami
    status: control world
    owner: delette
    x: -14.94
    y: 106.96
