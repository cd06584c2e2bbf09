worlds:
  dunamby:
    name: Dunamby
    owner: harium
    x: -35.6
    y: 5.99
  lunport:
    name: Lunport
    status: control world
    owner: shrike
    x: -28.47
    y: 29.88
  zelinheim:
    name: Zelinheim
    status: control world
    owner: harium
    x: -24.25
    y: 13.89
contested: true
