worlds:
  delor:
    name: Delor
    owner: yorena
    x: 57.07
    y: 31.99
  karerande:
    name: Karerande
    status: control world
    owner: yorena
    x: 47.29
    y: 30.82
    improvements:
      - kind: military factory
