name: Garette Dominion
colour: "#7CDEDE"
capital: garette
