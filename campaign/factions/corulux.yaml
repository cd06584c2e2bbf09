name: Corulux Empire
colour: "#CB4848"
capital: corulux
