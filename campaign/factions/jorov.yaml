name: Jorov Dominion
colour: "#CB4848"
capital: jorov
