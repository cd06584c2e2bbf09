worlds:
  dalane-iv:
    name: Dalane IV
    status: control world
    owner: jorov
    x: 6.53
    y: 15.87
  falash-iv:
    name: Falash IV
    owner: jorov
    x: -6.83
    y: 34.01
  palund:
    name: Palund
    owner: jorov
    x: 2.3
    y: 30.68
