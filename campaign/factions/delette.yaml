name: Delette Dominion
colour: "#309130"
capital: delette
