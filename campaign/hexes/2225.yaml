worlds:
  caladund-ii:
    name: Caladund II
    owner: miralen
    x: -108.27
    y: 8.63
  marby:
    name: Marby
    status: control world
    owner: miralen
    x: -92.54
    y: 4.46
  rosalund:
    name: Rosalund
    owner: miralen
    x: -100.35
    y: -13.66
