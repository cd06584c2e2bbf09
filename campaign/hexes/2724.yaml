worlds:
  caridhaven:
    name: Caridhaven
    owner: yorena
    x: 22.23
    y: 51.51
  dalolash:
    name: Dalolash
    owner: yorena
    x: 13.2
    y: 43.35
  kalus:
    name: Kalus
    status: control world
    owner: yorena
    x: 25.8
    y: 32.76
