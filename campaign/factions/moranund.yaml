name: Moranund Empire
colour: "#4848CB"
capital: moranund
