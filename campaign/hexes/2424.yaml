worlds:
  falus-iv:
    name: Falus IV
    owner: mera
    x: -62.0
    y: 21.41
  kalium:
    name: Kalium
    owner: mera
    x: -49.85
    y: 20.93
  mera:
    name: Mera
    status: national capital
    owner: mera
    x: -47.13
    y: 31.67
    improvements:
      - kind: military factory
      - kind: recharge station
      - kind: shipyard
