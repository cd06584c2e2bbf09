name: Yorena Hegemony
colour: "#CB4848"
capital: yorena
