worlds:
  corais-landing:
    name: "Corai's Landing"
    status: control world
    owner: garette
    x: 123.64
    y: 30.29
