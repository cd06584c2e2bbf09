worlds:
  malisami:
    name: Malisami
    owner: ulai
    x: -44.76
    y: 4.29
  quinadmark:
    name: Quinadmark
    owner: ulai
    x: -44.96
    y: -5.55
  ulai:
    name: Ulai
    status: national capital
    owner: ulai
    x: -65.68
    y: -0.88
    improvements:
      - kind: military factory
