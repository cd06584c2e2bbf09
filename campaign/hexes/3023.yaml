worlds:
  anford-iv:
    name: Anford IV
    status: control world
    owner: shrike
    x: 92.02
    y: 66.24
  lunobton:
    name: Lunobton
    status: control world
    owner: shrike
    x: 105.01
    y: 59.33
  ranis:
    name: Ranis
    status: control world
    owner: selis
    x: 114.6
    y: 54.04
contested: true
