worlds:
  yorora-iv:
    name: Yorora IV
    status: control world
    owner: jorov
    x: 19.47
    y: 72.05
    improvements:
      - kind: military factory
