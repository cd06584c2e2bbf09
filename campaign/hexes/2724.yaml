worlds:
  cargard:
    name: Cargard
    status: national capital
    owner: cargard
    x: 19.61
    y: 55.76
    improvements:
      - kind: military factory
      - kind: shipyard
  ilmark:
    name: Ilmark
    owner: cargard
    x: 18.98
    y: 35.49
  ishor:
    name: Ishor
    owner: cargard
    x: 28.91
    y: 51.98
