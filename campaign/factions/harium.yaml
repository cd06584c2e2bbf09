name: Harium Commonwealth
colour: "#CB4848"
capital: harium
