worlds:
  moranund:
    name: Moranund
    status: national capital
    owner: moranund
    x: -30.29
    y: 72.85
    improvements:
      - kind: military factory
  port-sarash:
    name: Port Sarash
    owner: moranund
    x: -33.44
    y: 62.29
