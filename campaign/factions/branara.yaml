name: Branara Hegemony
colour: "#4848CB"
capital: branara
