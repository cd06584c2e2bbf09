name: Dalessa Ascendancy
colour: "#309130"
capital: dalessa
