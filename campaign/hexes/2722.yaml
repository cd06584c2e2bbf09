worlds:
  erby:
    name: Erby
    owner: jorov
    x: 31.22
    y: 111.89
  new-lunor:
    name: New Lunor
    status: control world
    owner: jorov
    x: 18.99
    y: 91.99
