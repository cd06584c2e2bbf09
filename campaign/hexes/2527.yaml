worlds:
  alarov:
    name: Alarov
    owner: harium
    x: -10.98
    y: -43.44
  harium:
    name: Harium
    status: national capital
    owner: harium
    x: -26.73
    y: -55.97
    improvements:
      - kind: military factory
      - kind: shipyard
