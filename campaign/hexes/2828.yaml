worlds:
  marica:
    name: Marica
    status: national capital
    owner: panther
    x: 52.22
    y: -85.38
  new-quinon:
    name: New Quinon
    owner: panther
    x: 61.58
    y: -86.82
  olara:
    name: Olara
    owner: panther
    x: 55.19
    y: -104.45
