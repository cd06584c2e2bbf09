worlds:
  calisito:
    name: Calisito
    owner: orca
    x: -56.19
    y: -68.04
  dunande:
    name: Dunande
    status: national capital
    owner: orca
    x: -65.32
    y: -53.41
    improvements:
      - kind: military factory
        offline_until: 5
  mala:
    name: Mala
    owner: orca
    x: -45.96
    y: -66.28
  palara:
    name: Palara
    owner: orca
    x: -44.84
    y: -56.27
