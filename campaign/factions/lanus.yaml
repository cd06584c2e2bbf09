name: Lanus Empire
colour: "#4848CB"
capital: lanus
