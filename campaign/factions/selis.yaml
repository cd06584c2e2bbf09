name: Selis Hegemony
colour: "#4848CB"
capital: selis
