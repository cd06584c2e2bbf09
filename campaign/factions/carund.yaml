name: Carund Commonwealth
colour: "#4848CB"
capital: carund
