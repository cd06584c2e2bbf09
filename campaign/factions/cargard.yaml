name: Cargard Dominion
colour: "#CB4848"
capital: cargard
