worlds:
  corulux:
    name: Corulux
    status: national capital
    owner: corulux
    x: 54.69
    y: -1.54
    improvements:
      - kind: military factory
      - kind: shipyard
  kesulena:
    name: Kesulena
    owner: corulux
    x: 36.1
    y: 2.23
  mirolami:
    name: Mirolami
    owner: corulux
    x: 54.94
    y: 13.61
  quinos:
    name: Quinos
    owner: corulux
    x: 44.41
    y: -2.17
