worlds:
  anilash:
    name: Anilash
    status: control world
    owner: fenena
    x: -80.1
    y: 26.54
  quinux:
    name: Quinux
    owner: fenena
    x: -89.27
    y: 17.73
