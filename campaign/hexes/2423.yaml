worlds:
  balund-prime:
    name: Balund Prime
    status: control world
    owner: fenena
    x: -59.16
    y: 59.23
  zanby:
    name: Zanby
    status: control world
    owner: fenena
    x: -40.67
    y: 67.05
