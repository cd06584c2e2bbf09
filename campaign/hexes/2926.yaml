worlds:
  lanessa-iii:
    name: Lanessa III
    owner: lanus
    x: 68.48
    y: -19.26
  lanus:
    name: Lanus
    status: national capital
    owner: lanus
    x: 79.53
    y: -24.69
    improvements:
      - kind: military factory
  yorek:
    name: Yorek
    owner: lanus
    x: 78.53
    y: -12.37
