name: Mera Empire
colour: "#CB4848"
capital: mera
