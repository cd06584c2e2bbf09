name: Ulai Empire
colour: "#309130"
capital: ulai
