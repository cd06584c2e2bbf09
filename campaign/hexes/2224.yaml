worlds:
  delami:
    name: Delami
    owner: delette
    x: -109.2
    y: 27.7
  ishara:
    name: Ishara
    status: control world
    owner: delette
    x: -93.6
    y: 20.16
