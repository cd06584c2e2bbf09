worlds:
  helen:
    name: Helen
    status: control world
    owner: corulux
    x: 42.31
    y: -57.56
  lundale:
    name: Lundale
    owner: corulux
    x: 63.36
    y: -56.47
  narmont:
    name: Narmont
    status: control world
    owner: corulux
    x: 53.63
    y: -47.55
