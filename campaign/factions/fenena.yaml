name: Fenena Commonwealth
colour: "#4848CB"
capital: fenena
