worlds:
  keseren:
    name: Keseren
    status: control world
    owner: delette
    x: -78.77
    y: 65.84
  ulica:
    name: Ulica
    owner: delette
    x: -90.03
    y: 81.9
