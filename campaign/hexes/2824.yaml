worlds:
  tamami:
    name: Tamami
    status: control world
    owner: shrike
    x: 56.41
    y: 31.99
