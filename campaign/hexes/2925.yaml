worlds:
  branora:
    name: Branora
    status: control world
    owner: dalessa
    x: 71.5
    y: 25.9
  corane:
    name: Corane
    owner: dalessa
    x: 80.48
    y: 11.6
