worlds:
  narus:
    name: Narus
    status: national capital
    owner: mantis
    x: 83.66
    y: -1.35
    improvements:
      - kind: military factory
