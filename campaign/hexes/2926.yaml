worlds:
  calica:
    name: Calica
    owner: dalessa
    x: 75.72
    y: -19.33
  dalessa:
    name: Dalessa
    status: national capital
    owner: dalessa
    x: 81.15
    y: -1.91
    improvements:
      - kind: military factory
  erurar:
    name: Erurar
    owner: dalessa
    x: 68.46
    y: -6.47
